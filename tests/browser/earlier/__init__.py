"""A small site with the worker, addresses and build record of release 0.1.0."""

import json
from hashlib import sha256
from pathlib import Path

HERE = Path(__file__).parent
BUILD = "0123456789ab"
PAGE = f"""<!doctype html><html data-build="{BUILD}"><title>Earlier</title>
<script type="module" src="../../assets/{BUILD}/js/site.js"></script>"""


def earlier_site():
    files = {f"{code}/row-ends/index.html": PAGE.encode() for code in ("bn", "en")}
    files[f"assets/{BUILD}/js/site.js"] = (HERE / "site.js").read_bytes()
    paths = json.dumps([name.removesuffix("index.html") for name in files])
    worker = (HERE / "worker.js").read_text().replace('BUILD = ""', f'BUILD = "{BUILD}"')
    files["worker.js"] = worker.replace("FILES = []", f"FILES = {paths}").encode()
    hashes = {name: sha256(content).hexdigest() for name, content in files.items()}
    record = json.dumps({"version": 1, "files": hashes}, indent=1).encode()
    return files | {".plainodds.json": record}
