format: 1
name: Standard
summary: The Core Game with its extension, for tables that know the basics and want more mischief.
packs: [core, core-extension]
