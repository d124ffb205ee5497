from app.core.document import Document


def export_files(document: Document, body: bytes, signature: bytes) -> dict[str, bytes]:
    return {"report.json": body, "report.json.sig": signature}
