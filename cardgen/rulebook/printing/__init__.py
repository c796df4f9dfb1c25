"""One deck's document as a book: its arrangement, its HTML and its pages."""
