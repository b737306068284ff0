"""Word: a draw of bits, cut into Lyndon factors and paid by their lengths."""
