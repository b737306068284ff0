"""The pictures that a symbol may have."""

PICTURES = ("tiger", "hilsa", "lily", "boat", "tea", "jackfruit", "mango", "lychee", "sun", "kite")
