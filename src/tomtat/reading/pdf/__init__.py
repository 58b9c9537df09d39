"""PDF: glyphs into lines, lines into reading order, and those into paragraphs."""
