"""The deck builder: the data that its script reads, and the print kit from which it
assembles PDFs.
"""
