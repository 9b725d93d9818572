"""How lines that are meant for reading mark their headings."""

HEADING = "# "
