"""Every warning in Vietnamese, by its code: what happened (specifics may follow, so no stop), and any remedy."""

UNKNOWN_WARNING = "Lưu ý (bằng tiếng Anh)"

# By the code of the error for which a document was skipped.
REASONS_TO_SKIP = {
    "missing": "không tìm thấy tệp",
    "empty": "không có chữ",
    "scan": "là bản quét hoặc hình ảnh",
    "password": "có mật khẩu",
    "damaged": "tệp bị hỏng",
    "format": "không hỗ trợ loại tệp này",
    "too_large": "quá lớn",
    "language": "viết bằng ngôn ngữ khác",
    "encoding": "không nhận ra bảng mã",
    "address": "chỉ có địa chỉ trang web",
}

WARNINGS: dict[str, tuple[str, ...]] = {
    # Reading
    "skipped": ("Đã bỏ qua tài liệu không đọc được",),
    "pictures": ("Một số trang là hình ảnh nên chưa được đọc", 'Để đọc các trang đó, hãy cài thêm gói "ocr".'),
    "ocr": ("Một số trang được đọc bằng nhận dạng chữ (OCR)", "Hãy đối chiếu tên riêng và số liệu với bản gốc."),
    "ocr-doubtful": ("Nhận dạng chữ (OCR) đọc không rõ các trang sau", "Hãy quét lại cho rõ nét hơn."),
    "letters": ("Có chữ không đọc được ở một số trang",),
    "encoding": ("Một số ký tự bị hỏng", "Hãy lưu lại tệp theo mã UTF-8."),
    "quoted": ("Bản tóm tắt không gồm các thư cũ được trích lại trong thư này",),
    "attachments": ("Các tệp đính kèm chưa được đọc", "Hãy lưu các tệp đó ra rồi mở riêng."),
    "hidden": ("Các trang chiếu bị ẩn chưa được đọc",),
    "hidden-text": ("Phần chữ bị ẩn trong tệp đã được bỏ qua", "Nếu cần, hãy bỏ ẩn phần đó trong Word."),
    "annotations": (
        "Chú thích hoặc nội dung điền vào biểu mẫu ở các trang sau chưa được đọc",
        "Hãy in tệp ra một tệp PDF mới.",
    ),
    "cut": ("Có đoạn văn không có dấu chấm câu nên đã bị cắt thành nhiều phần, có thể gây hiểu sai",),
    # Summarizing
    "query": ("Có vẻ văn bản không có câu trả lời cho câu hỏi này", "Hãy thử từ khác."),
    "too_long": ("Không thể rút gọn câu nào đến độ dài yêu cầu mà vẫn giữ đúng nghĩa, nên đây là câu ngắn nhất",),
    "context": ("Số câu nhiều hơn yêu cầu, vì phải có câu đứng trước thì mới hiểu được",),
    "left_out": ("Bản tóm tắt không có câu nào từ các tài liệu sau", "Hãy tăng độ dài, hoặc tóm tắt riêng."),
    # Translating
    "doubtful": ("Bản dịch có thể sai hoặc khó hiểu",),
    "untranslated": ("Có từ chưa được dịch",),
    "ambiguous-date": ("Ngày tháng này có thể hiểu theo hai cách (ngày trước hoặc tháng trước)",),
    "fallback": ("Bộ dịch bạn chọn không dịch được câu này, nên bộ dịch có sẵn đã dịch thay",),
    "long-sentence": ("Câu quá dài nên được dịch từng phần", "Hãy kiểm tra chỗ nối giữa các phần."),
    "glossary": ("Bản dịch không dùng thuật ngữ bạn đã lưu",),
    "negation": ("Ý phủ định có thể bị mất, bị thêm vào hoặc đặt sai chỗ",),
    "number": ("Con số hoặc ngày tháng có thể bị sai",),
    "unit": ("Đơn vị đo hoặc loại tiền có thể bị sai",),
    "quantity": ("Ý về giới hạn (ít nhất, tối đa, gần…) có thể bị mất hoặc bị sai",),
    "change": ("Ý tăng, giảm hoặc mức đạt tới có thể bị sai",),
    "frequency": ("Tần suất có thể bị sai",),
    "modal": ("Ý bắt buộc, khuyên hoặc cấm (phải, nên, không được) có thể bị sai",),
    "hedge": ("Bản dịch có thể khẳng định chắc chắn hơn bản gốc",),
    "condition": ("Điều kiện (nếu, trừ khi) có thể bị mất",),
    "gender": ("Giới tính của người được nhắc đến có thể bị sai",),
    "name": ("Tên riêng có thể bị sai hoặc thiếu",),
    "omission": ("Bản dịch có thể thiếu một từ",),
    "repetition": ("Có từ bị lặp lại",),
    # Translating a whole file
    "review": ("Số câu cần xem lại", "Các câu này được đánh dấu trong bảng soát lỗi."),
    "images": ("Số hình ảnh mà chữ bên trong (nếu có) chưa được dịch",),
    "charts": ("Số biểu đồ có nhãn lấy từ bảng dữ liệu nên chưa được dịch",),
    "objects": ("Số tệp, khung hoặc đoạn phim nhúng chưa được dịch",),
    "revisions": ("Số chỗ sửa (Track Changes) đã được chấp nhận trước khi dịch",),
    "code": ("Số đoạn được coi là mã nguồn nên vẫn để bằng tiếng Anh",),
    "numbering": ("Các từ trong phần đánh số tự động vẫn để bằng tiếng Anh",),
    "front-matter": ("Phần thông tin ở đầu tệp Markdown được giữ nguyên",),
    "layout": ("Bản dịch có đủ chữ theo thứ tự đọc, nhưng không giữ bố cục và hình ảnh",),
    "marks": ("Liên kết, trường hoặc đoạn mã có thể bị gắn nhầm chỗ",),
    # Checking and decomposing
    "missing": ("Câu tiếng Anh này không có trong bản dịch",),
    "added": ("Câu tiếng Việt này không có trong bản gốc",),
    "no_source": ("Không có câu nào trong tài liệu đủ giống để coi là nguồn của câu này",),
    "unrelated": ("Bản tóm tắt có vẻ không thuộc về tài liệu này",),
}
