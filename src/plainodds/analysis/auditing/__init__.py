"""The machinery behind `audit`: finding the prizes in a spreadsheet, and judging each."""
