from contextlib import contextmanager


@contextmanager
def watched_page(browser, url):
    """No page may report an error, or ask anything of another site."""
    with browser.new_context(base_url=url) as context:
        page, faults = context.new_page(), []
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda message: message.type == "error" and faults.append(message.text))
        page.on("request", lambda r: r.url.startswith(url) or faults.append(r.url))
        yield page
        assert not faults
