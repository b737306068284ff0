"""What the shared scripts say."""
