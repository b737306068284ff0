<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
{# A page for a frame is no place to send a reader. #}
{% for path in paths if path.split("/")[2:3] != ["embed"] %}
<url><loc>{{ config.base_url }}{{ path }}{{ index }}</loc></url>
{% endfor %}
</urlset>
