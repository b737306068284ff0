// Stands inside the 404 page, which a host serves at any depth. A link looks for the site's top.

for (const link of document.links) {
  link.onclick = async (event) => {
    event.preventDefault();
    let folder = new URL("./", location.href);
    while (folder.pathname !== "/") {
      const list = new URL("offline.json", folder);
      if (await fetch(list).then((answer) => answer.ok, () => false)) break;
      folder = new URL("../", folder);
    }
    location.assign(new URL(link.getAttribute("href") ?? "", folder));
  };
}
