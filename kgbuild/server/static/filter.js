// An entity's facts follow the filter as one types. The server filters, as it alone has them all.

const filter = document.getElementById("filter");

filter.addEventListener("input", async () => {
  const words = filter.value;
  const address = `?q=${encodeURIComponent(words)}`;
  const response = await fetch(address, { headers: { Accept: "text/html" } }).catch(() => null);
  const text = response?.ok && (await response.text());
  if (!text || filter.value !== words) return; // overtaken
  const page = new DOMParser().parseFromString(text, "text/html");
  document.getElementById("facts").replaceWith(page.getElementById("facts"));
  history.replaceState(null, "", address);
});
