import pytest
from hypothesis import given
from hypothesis import strategies as st

from tomtat.guards.translation import check
from tomtat.text.candidate import Candidate
from tomtat.text.spans import Link, Span


def linked(*phrases):
    """The English and its translation, from (English, Vietnamese) phrases."""
    english, output, links = "", "", []
    for source, target in phrases:
        spans = Span(len(output), len(output) + len(target)), Span(len(english), len(english) + len(source))
        links += [Link(*spans)] if target else []
        english, output = f"{english}{source} ", f"{output}{target} "
    return english.strip(), Candidate(output.strip(), tuple(links))


@pytest.mark.parametrize(
    ("phrases", "codes"),
    [
        ([("It is", "Nó"), ("not", "không"), ("safe", "an toàn")], []),
        ([("It is", "Nó"), ("not", ""), ("safe", "an toàn")], ["negation"]),
        ([("It is", "Nó không"), ("safe", "an toàn")], ["negation"]),
        ([("It is", "Nó"), ("unsafe", "không an toàn")], []),
        ([("The airline", "Hãng hàng không"), ("did not pay", "đã trả")], ["negation"]),
        ([("The airline", "Hãng hàng không"), ("paid", "đã trả")], []),
        ([("He paid", "Ông trả"), ("$1,500", "1.500 USD")], []),
        ([("He paid", "Ông trả"), ("$1,500", "1,500 USD")], ["number"]),
        ([("three", "hai"), ("ships", "tàu")], ["number"]),
        ([("up to", "lên"), ("40 ships", "40 tàu")], ["quantity"]),
        ([("up", "lên"), ("to $40", "đến 40 USD")], []),
        ([("more than", "ít hơn"), ("ten ships", "mười tàu")], ["quantity"]),
        ([("around", "xung quanh"), ("the 40 ships", "40 tàu")], []),
        ([("40", "40"), ("gallons", "lít")], ["unit"]),
        ([("six", "sáu"), ("feet", "mét")], ["unit"]),
        ([("at its", "dưới"), ("feet", "nó")], []),
        ([("It", "Nó"), ("isn’t", "không")], []),
        ([("It may", "Trời sẽ"), ("rain", "mưa")], ["hedge"]),
        ([("Theresa May", "Theresa May"), ("spoke", "phát biểu")], []),
        ([("She did", "Bà"), ("not", "không"), ("sign,", "ký,"), ("but", "nhưng"), ("he paid", "ông đã trả")], []),
        (
            [("She did", "Bà"), ("not", ""), ("sign,", "ký,"), ("but he", "nhưng ông không"), ("paid", "trả")],
            ["negation"],
        ),
        ([("Police", "Cảnh sát không"), ("said", "nói"), ("he did not", "ông ta đã"), ("pay", "trả")], ["negation"]),
        ([("if", "và"), ("it rains", "trời mưa")], ["condition"]),
    ],
)
def test_faults_are_found_through_the_links(phrases, codes):
    assert [notice.code for notice in check(*linked(*phrases))] == codes


# The English, a right translation, a wrong one, and the warning for it.
PAIRS = [
    ("The road is far from finished.", "Con đường còn lâu mới xong.", "Con đường đã xong.", "negation"),
    ("The farm is far from the road.", "Trại ở xa đường.", "Trại không ở xa đường.", "negation"),
    ("All but two voted.", "Tất cả đều bỏ phiếu, trừ hai người.", "Cả hai người bỏ phiếu.", "negation"),
    ("All but two got out.", "Tất cả thoát ra ngoài, trừ hai người.", "Cả hai người thoát ra ngoài.", "negation"),
    ("The lake has all but dried.", "Hồ đã gần như cạn.", "Hồ có tất cả nhưng đã cạn.", "negation"),
    ("It was anything but calm.", "Nó không hề yên.", "Nó là bất cứ thứ gì trừ yên.", "negation"),
    ("The milk is free of germs.", "Sữa không có vi trùng.", "Sữa là tự do vi trùng.", "negation"),
    ("Tenants may not paint.", "Người thuê không được sơn.", "Người thuê có thể không sơn.", "modal"),
    ("You need not come.", "Bạn không cần đến.", "Bạn cần không đến.", "modal"),
    ("Growth eased to 3%.", "Mức tăng giảm còn 3%.", "Mức tăng nới lỏng 3%.", "change"),
    ("The copy is unsigned.", "Bản sao chưa được ký.", "Bản sao được ký.", "negation"),
    ("The paint is non-toxic.", "Sơn không độc.", "Sơn độc.", "negation"),
    ("The gas is colourless.", "Khí không màu.", "Khí có màu.", "negation"),
    ("The form is invalid.", "Mẫu đơn vô hiệu.", "Mẫu đơn hợp lệ.", "negation"),
    ("Few people came.", "Ít người đến.", "Nhiều người đến.", "negation"),
    ("The bank did not pay.", "Ngân hàng không trả.", "Ngân hàng đã trả.", "negation"),
    ("He is not guilty.", "Ông vô tội.", "Ông có tội.", "negation"),
    (
        "It is not only big but not safe.",
        "Nó không chỉ to mà còn không an toàn.",
        "Nó không chỉ to mà còn an toàn.",
        "negation",
    ),
    ("It cost $2.5 million.", "Giá là hai triệu rưỡi đô la.", "Giá là 2,5 tỷ USD.", "number"),
    ("It cost $2.5 million.", "Giá là 2.5 triệu đô.", "Giá là 2,5 triệu euro.", "unit"),
    ("It cost $2,300,000.", "Giá là 2 triệu 300 nghìn USD.", "Giá là 2.300 USD.", "number"),
    ("It costs $3 to $4 billion.", "Giá từ 3 đến 4 tỉ USD.", "Giá từ 3 USD đến 4 tỷ USD.", "number"),
    ("Growth was -0.4%.", "Tăng trưởng âm 0,4%.", "Tăng trưởng là 0,4%.", "number"),
    ("Growth was 0.4%.", "Tăng trưởng là 0,4 phần trăm.", "Tăng trưởng là -0,4%.", "number"),
    ("Give 2,000IU.", "Cho dùng 2000 IU.", "Cho dùng 2,000IU.", "number"),
    ("It opens on March 5, 2021.", "Mở cửa ngày 05/03/2021.", "Mở cửa ngày 3/5/2021.", "number"),
    ("It opens on April 9.", "Mở cửa ngày 9 tháng Tư.", "Mở cửa ngày 9 tháng 5.", "number"),
    ("It opens at 7:30 p.m.", "Mở cửa lúc 19h30.", "Mở cửa lúc 7h30 sáng.", "number"),
    ("It opens on Monday.", "Mở cửa thứ 2.", "Mở cửa thứ Ba.", "number"),
    ("Twenty-five came.", "Hai mươi lăm người đến.", "Hai mươi người đến.", "number"),
    ("Some came.", "Một số người đến.", "40 người đến.", "number"),
    ("It is 5 miles away.", "Nó cách đây 8 km.", "Nó cách đây 5 km.", "unit"),
    ("Take 5 mg.", "Uống 5mg.", "Uống 5 g.", "unit"),
    ("It takes three weeks.", "Mất 21 ngày.", "Mất ba tháng.", "unit"),
    ("Rates moved 50 basis points.", "Lãi suất đổi 0,5 điểm phần trăm.", "Lãi suất đổi 50%.", "unit"),
    ("It took upwards of 40 men.", "Cần hơn 40 người.", "Cần tới 40 người.", "quantity"),
    ("Send no more than 5 files.", "Gửi không quá 5 tệp.", "Gửi hơn 5 tệp.", "quantity"),
    ("It is for those aged 18 or older.", "Dành cho người từ 18 tuổi trở lên.", "Dành cho người 18 tuổi.", "quantity"),
    ("Growth eased to 2%.", "Tăng trưởng giảm còn 2%.", "Tăng trưởng giảm 2%.", "change"),
    ("Sales fell by 8%.", "Doanh số giảm 8%.", "Doanh số giảm xuống còn 8%.", "change"),
    ("Sales rose 8%.", "Doanh số tăng 8%.", "Doanh số giảm 8%.", "change"),
    ("Support fell 4 points to 30%.", "Ủng hộ giảm 4 điểm xuống 30%.", "Ủng hộ giảm 4 điểm lên 30%.", "change"),
    ("It rose from 20 to 30.", "Nó tăng lên 30 từ mức 20.", "Nó tăng từ 30 lên 20.", "change"),
    ("Water it every other week.", "Tưới hai tuần một lần.", "Tưới mỗi tuần khác.", "frequency"),
    ("Take it twice a day.", "Uống ngày 2 lần.", "Uống tuần 2 lần.", "frequency"),
    ("The city should act.", "Thành phố cần hành động.", "Thành phố sẽ hành động.", "modal"),
    ("Guests may not smoke.", "Khách không được hút thuốc.", "Khách có thể không hút thuốc.", "modal"),
    (
        "The Agent may not delegate without approval.",
        "Đại lý không được ủy quyền khi chưa được duyệt.",
        "Đại lý có thể không ủy quyền khi chưa được duyệt.",
        "modal",
    ),
    ("We shall not be liable.", "Chúng tôi không chịu trách nhiệm.", "Chúng tôi không được chịu trách nhiệm.", "modal"),
    ("The gap widened to 9 points.", "Khoảng cách nới lên 9 điểm.", "Khoảng cách mở rộng 9 điểm.", "change"),
    ("It may not rain.", "Trời có thể không mưa.", "Trời sẽ không mưa.", "hedge"),
    ("You must not pay.", "Bạn không được trả.", "Bạn không phải trả.", "modal"),
    ("You need not pay.", "Bạn không cần trả.", "Bạn không được trả.", "modal"),
    ("The judge said she was ill.", "Thẩm phán nói bà bị ốm.", "Thẩm phán nói ông bị ốm.", "gender"),
    ("Mrs Hale met Mr Dunn.", "Bà Hale gặp ông Dunn.", "Ông Hale gặp bà Dunn.", "gender"),
    ("He thanked her.", "Ông cảm ơn bà.", "Ông cảm ơn ông ấy.", "gender"),
    ("The IT team left.", "Nhóm CNTT đã đi.", "Nhóm này đã đi.", "name"),
    ("Le Van Ba signed.", "Lê Văn Ba đã ký.", "Le Ba đã ký.", "name"),
    ("They have left Zorblat.", "Họ đã rời Zorblat.", "Họ đã rời đi.", "name"),
    ("Quix Vantor saw Neptune.", "Quix Vantor đã thấy sao Hải Vương.", "Họ đã thấy sao Hải Vương.", "name"),
    ("They cite Section 12B.", "Họ dẫn Mục 12B.", "Họ dẫn mục này.", "number"),
    ("Then Oskar Lindqvist signed.", "Rồi Oskar Lindqvist ký.", "Rồi Oskar ký.", "name"),
    ("They sailed the Gulf of Tonkin.", "Họ đi trên Vịnh Bắc Bộ.", "Họ đi trên vịnh Tonkin.", "name"),
    ("The country's courts are slow.", "Tòa án nước này chậm.", "Tòa án Việt Nam chậm.", "name"),
    ("The bridge has a video camera.", "Cây cầu có camera video.", "Cái bridge có camera video.", "untranslated"),
    ("Annual Report", "Báo cáo thường niên", "Annual Report", "untranslated"),
    ("It uses deep learning.", "Nó dùng học sâu (deep learning).", "It uses deep learning.", "untranslated"),
    ("The seller slowly pays.", "Bên Bán dần dần trả.", "Bên Bên Bán dần dần trả.", "repetition"),
    ("They use water.", "Họ sử dụng nước.", "Họ sử dụng sử dụng nước.", "repetition"),
]


@pytest.mark.parametrize(("english", "right", "wrong", "code"), PAIRS)
def test_without_links_a_right_translation_passes_and_a_wrong_one_does_not(english, right, wrong, code):
    assert check(english, Candidate(right, ())) == []
    assert code in {notice.code for notice in check(english, Candidate(wrong, ()))}


def test_a_warning_has_its_place_on_both_sides():
    english, candidate = linked(("The fee", "Phí"), ("is", "là"), ("$1,500", "150 USD"), ("on Friday", "vào thứ Năm"))
    places = [(notice.source.of(english), notice.output.of(candidate.text)) for notice in check(english, candidate)]
    assert places == [("$1,500", "150"), ("Friday", "vào thứ Năm")]


PIECES = "not no 5 1,000 0 - / : . , % $ to rose by May pm she an hour không năm triệu tháng ông {x} } ½ ² ٣ rưỡi İ"


@given(*[st.lists(st.sampled_from([*PIECES.split(), *[" "] * 20])).map("".join)] * 2)
def test_any_pair_gets_warnings_that_lie_within_it(english, vietnamese):
    for notice in check(english, Candidate(vietnamese, ())):
        assert notice.source or notice.output
        for place, text in ((notice.source, english), (notice.output, vietnamese)):
            assert place is None or 0 <= place.start < place.end <= len(text)


@pytest.mark.parametrize("word", ["unveiled", "understood", "united", "invited", "imported", "blessed", "informed"])
def test_a_word_that_only_looks_negative_needs_no_negator(word):
    assert check(f"They {word} it.", Candidate("Họ đã làm việc đó.", ())) == []
