"""Reading and using the page in a test."""

DRAWING = "#stage > svg:not([hidden])"


def cards(page, which=""):
    names = "cards => cards.map(card => card.dataset.node)"
    found = page.locator(f"{DRAWING} [data-node]{which}").evaluate_all(names)
    return {name.removeprefix("n:").replace("-", " ") for name in found}


def card(page, label):
    return page.locator(f'{DRAWING} [data-node="n:{label.replace(" ", "-")}"]')


def listed(page, section="#conclusions"):
    return page.locator(f"{section} .text:visible").all_inner_texts()


def pick(page, label):
    page.locator("nav").get_by_role("button", name=label).first.click()


def chosen(page):
    return page.locator("#details h2").inner_text()


def details(page):
    return " ".join(page.locator("#details").inner_text().split())
