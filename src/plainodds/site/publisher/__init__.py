"""What a publisher brings to a site: `site.toml`, and the files that it names."""
