"""The parts of a PAR sheet: its figures, its layout for reading, and its workbook."""
