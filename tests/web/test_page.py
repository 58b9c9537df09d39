"""The page in Chromium, as a reader uses it."""

import re
import shutil

import pytest

playwright = pytest.importorskip("playwright.sync_api", reason="needs the extra ci")
expect = playwright.expect
expect.set_options(timeout=60_000)

MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium")):
        pytest.skip("needs chromium")
    flags = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=chromium, args=flags)


@pytest.fixture
def page(browser, server):
    """In Vietnamese. It may ask no other host for anything, and raise no error."""
    faults = []
    permissions = ["clipboard-read", "clipboard-write"]
    with browser.new_context(locale="vi", reduced_motion="reduce", permissions=permissions) as context:
        page = context.new_page()
        page.set_default_timeout(60_000)
        page.on("request", lambda request: server.url in request.url or faults.append(request.url))
        page.on("pageerror", lambda error: faults.append(error))
        page.on("dialog", lambda dialog: faults.append(dialog.message))
        page.goto(server.url)
        yield page
    assert faults == []


def press(page, name):
    page.get_by_role("button", name=name, exact=True).first.click()


def summarize(page):
    with page.expect_response("**/page/summary"):
        press(page, "Tóm tắt")
    expect(page.locator(".working")).to_have_count(0)
    return page.locator(".card").first


def test_upload_summarize_hover_correct_and_see_it_used(page, article):
    with page.expect_file_chooser() as chooser:
        press(page, "Chọn tệp")
    chooser.value.set_files(article)
    page.get_by_label("Độ dài").select_option("2")
    card = summarize(page)
    expect(page.locator(".card")).to_have_count(2)

    card.locator(".output [data-links]", has_text="240").hover()
    expect(page.locator(".pane .lit", has_text="$240 million")).to_be_visible()
    card.locator(".output [tabindex]").first.focus()
    first = card.locator(".original .lit").all_inner_texts()
    page.keyboard.press("Tab")
    assert card.locator(".original .lit").all_inner_texts() not in (first, [])

    correction = "Hội đồng thành phố ven biển đã duyệt đập ngăn lũ 240 triệu USD."
    press(page, "Sửa bản dịch")
    card.get_by_role("textbox").fill(correction)
    press(page, "Lưu")
    expect(card).to_contain_text("Đã lưu")
    press(page, "Sao chép")
    expect(page.get_by_text("Đã sao chép")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()").startswith(correction + "\n")
    with page.expect_download() as download:
        press(page, "Tải về")
    assert download.value.path().read_text("utf-8").startswith(correction + "\n")
    expect(summarize(page).locator(".output")).to_have_text(correction)

    page.get_by_role("link", name="Bộ nhớ dịch").click()
    page.locator(".entries li", has_text=correction).get_by_role("button", name="Xóa").click()
    expect(page.get_by_text("Đã xóa.")).to_be_visible()
    page.get_by_role("link", name="Tóm tắt").click()
    expect(summarize(page).locator(".output")).not_to_have_text(correction)


def test_an_alternative_and_a_term_go_to_the_memory(page):
    page.locator("#text").fill("Angry villagers demanded a bigger ferry.")
    card = summarize(page)
    press(page, "Cách diễn đạt khác")
    choice = card.locator(".choices button").first
    chosen = choice.inner_text()
    choice.click()
    expect(card).to_contain_text("Đã lưu")
    expect(summarize(page).locator(".output")).to_have_text(chosen)

    page.get_by_role("link", name="Bộ nhớ dịch").click()
    page.get_by_role("textbox", name="Tiếng Anh", exact=True).fill("lighthouse")
    page.get_by_role("textbox", name="Tiếng Việt", exact=True).fill(f"đèn biển {MARKUP}")
    press(page, "Thêm")
    expect(page.locator(".entries li").first).to_contain_text(MARKUP)
    with page.expect_download() as download:
        press(page, "Tải thuật ngữ (CSV)")
    assert '"lighthouse","đèn biển' in download.value.path().read_text("utf-8")
    page.get_by_role("link", name="Tóm tắt").click()
    page.locator("#text").fill("They built a lighthouse.")
    expect(summarize(page).locator(".output")).to_contain_text(f"đèn biển {MARKUP}")
    expect(page.locator("main img")).to_have_count(0)


def test_a_dropped_file_on_a_phone_where_markup_stays_text(page):
    page.set_viewport_size({"width": 340, "height": 700})
    text = f"😀😀 The tag {MARKUP} flumbered 75 sites, and so did {'x' * 80}."
    drop = """([name, text]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], name));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }"""
    page.evaluate(drop, [f"{MARKUP}.txt", text])
    page.get_by_label("Rút gọn câu").uncheck()
    card = summarize(page)
    expect(page.locator(".pane")).to_contain_text(f"{MARKUP}.txt{text}")
    expect(page.locator("main img")).to_have_count(0)
    card.locator(".output [data-links]", has_text="75").click()
    assert "75" in "".join(card.locator(".original .lit").all_inner_texts())
    assert page.evaluate("document.documentElement.scrollWidth") <= 340
    expect(card.locator(".warning", has_text="Chưa dịch được từ “flumbered”.")).to_be_visible()
    press(page, "English")
    expect(card.locator(".warning", has_text='"flumbered" is not translated.')).to_be_visible()
    expect(page.get_by_role("button", name="Summarize")).to_be_visible()


def test_dropped_words_are_struck_out(page):
    page.locator("#text").fill("The barrier, which will be built across the mouth of the river, protects 45,000 homes.")
    page.get_by_label("Độ dài").select_option("headline")
    page.get_by_label("Tóm tắt bằng").select_option("en")
    card = summarize(page)
    expect(card.locator(".output")).not_to_contain_text("mouth")
    expect(page.locator(".pane del", has_text="mouth of the river")).to_be_visible()


def test_decompose(page, article):
    page.get_by_role("link", name="Đối chiếu").click()
    page.locator("#original").fill(article.read_text("utf-8"))
    page.locator("#written").fill("The worst flood killed nine people, astonishingly.")
    press(page, "Đối chiếu")
    page.locator(".output [data-links]", has_text="killed nine people").hover()
    expect(page.locator(".pane .lit")).to_have_text(re.compile("killed nine people"))
    expect(page.locator(".pane .lit")).to_be_in_viewport()
    expect(page.locator(".unlinked", has_text="astonishingly")).to_be_visible()


def test_refusals_are_put_in_a_readers_words(page):
    status = page.locator("[data-view=summarize] form .status")
    press(page, "Tóm tắt")
    expect(status).to_contain_text("Hãy dán văn bản")
    french = "Le pont de la ville est fermé pour les travaux dans la nuit.".encode()
    for data, words in [
        (b"", "không có đoạn văn nào"),
        (b"\x89PNG\r\n", "bản quét"),
        (b"%PDF-1.4 and no more", "bị hỏng"),
        (b"{\\rtf1 Hello}", "loại tệp này"),
        (french, "chỉ đọc được tiếng Anh"),
    ]:
        page.locator("[type=file][multiple]").set_input_files(
            {"name": "a.txt", "mimeType": "text/plain", "buffer": data}
        )
        summarize(page)
        expect(status).to_contain_text(words)


def test_the_page_asks_for_the_key(page):
    def guard(route):
        if route.request.headers.get("authorization") == "Bearer secret":
            route.continue_()
        else:
            route.fulfill(status=401, json={"error": "This server needs its API key."})

    page.route("**/api/**", guard)
    page.get_by_role("link", name="Bộ nhớ dịch").click()
    page.get_by_label("Mã truy cập").fill("secret")
    press(page, "Tiếp tục")
    expect(page.locator(".count")).to_contain_text("mục")
