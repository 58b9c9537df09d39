"""LibreTranslate's routes, so that its clients work unchanged."""

import json
from typing import Annotated, Any, Literal, TypeVar

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.concurrency import run_in_threadpool
from pydantic import AfterValidator, BaseModel, BeforeValidator, Field, ValidationError

from tomtat.corpora.pair import Pair
from tomtat.text.language import guess_language
from tomtat.web import limits
from tomtat.web.passages import translated
from tomtat.web.responses import Json
from tomtat.web.service import Served, Service

_ENGLISH, _VIETNAMESE = {"code": "en", "name": "English"}, {"code": "vi", "name": "Vietnamese"}
_CODES = {
    "English": "en",
    "Vietnamese": "vi",
    "Vietnamese without its accents": "vi",
    "French": "fr",
    "Spanish": "es",
    "German": "de",
    "Portuguese": "pt",
    "Italian": "it",
    "Dutch": "nl",
    "Indonesian": "id",
}
_FORMS = ("application/x-www-form-urlencoded", "multipart/form-data")

_Filled = Annotated[str, Field(min_length=1)]
_Code = Annotated[_Filled, AfterValidator(str.lower)]


class Detect(BaseModel):
    q: _Filled
    api_key: str | None = None


class Translate(BaseModel):
    q: _Filled | Annotated[list[str], Field(min_length=1, max_length=limits.TEXTS)]
    source: _Code = Field(description="en or auto.")
    target: _Code = Field(description="vi.")
    format: Annotated[Literal["text", "html"], BeforeValidator(lambda name: name or "text")] = "text"
    alternatives: int = Field(0, le=limits.ALTERNATIVES)
    api_key: str | None = None


class Suggest(Detect):
    s: _Filled = Field(description="The better translation.")
    source: _Code
    target: _Code


class Detection(BaseModel):
    language: str
    confidence: float = Field(description="100 where the language is plain to see, and else 0.")


class Translation(BaseModel):
    """For a list `q`, each is a list."""

    translatedText: str | list[str]
    detectedLanguage: Detection | list[Detection] | None = None
    alternatives: list[str] | list[list[str]] | None = None


_Fields = TypeVar("_Fields", Detect, Translate, Suggest)

router = APIRouter(tags=["LibreTranslate"])


def _body(shape: type[BaseModel], **example: str) -> dict[str, Any]:
    """For the OpenAPI page. FastAPI cannot itself take one request from JSON, a form or the query string."""
    content = {"schema": shape.model_json_schema(), "example": example}
    return {"requestBody": {"required": True, "content": dict.fromkeys(("application/json", *_FORMS), content)}}


@router.post(
    "/translate",
    name="translate text",
    response_model=Translation,
    openapi_extra=_body(Translate, q="The bridge will open in May.", source="en", target="vi"),
)
async def translate(request: Request, service: Served) -> Response:
    """English into Vietnamese. The format has no room for warnings: /api/translate gives them."""
    asked = await _fields(request, service, Translate)
    texts = [asked.q] if isinstance(asked.q, str) else asked.q
    if sum(map(len, texts)) > limits.CHARACTERS:
        raise HTTPException(400, f"The text is over the limit of {limits.CHARACTERS:,} characters. Split it.")
    count, detected = max(0, asked.alternatives), _detected("\n".join(texts))
    source = detected["language"] if asked.source == "auto" else asked.source
    if source == asked.target and source in ("en", "vi"):
        forms = [[text] for text in texts]
    else:
        _check_pair(source, asked.target)
        is_html = asked.format == "html"
        forms = await service.run(translated, texts, is_html, 0 if is_html else count)
    answer: dict[str, list[Any]] = {"translatedText": [own[0] for own in forms]}
    if asked.source == "auto":
        answer["detectedLanguage"] = [detected] * len(texts)
    if count:
        answer["alternatives"] = [list(filter(None, own[1:])) for own in forms]
    return Json({name: values[0] for name, values in answer.items()} if isinstance(asked.q, str) else answer)


@router.post("/detect", response_model=list[Detection], openapi_extra=_body(Detect, q="The bridge is in the town."))
async def detect(request: Request, service: Served) -> Response:
    return Json([_detected((await _fields(request, service, Detect)).q)])


@router.post("/suggest", openapi_extra=_body(Suggest, q="Good morning.", s="Chào buổi sáng.", source="en", target="vi"))
async def suggest(request: Request, service: Served) -> dict[str, bool]:
    """Keeps a correction in the memory."""
    asked = await _fields(request, service, Suggest)
    _check_pair(_detected(asked.q)["language"] if asked.source == "auto" else asked.source, asked.target)
    await run_in_threadpool(service.remember, Pair(asked.q, asked.s), "sentence")
    return {"success": True}


@router.post("/translate_file", include_in_schema=False)
async def translate_file() -> None:
    raise HTTPException(403, "Translation of files is off, since this server stores no documents. Use /translate.")


@router.get("/languages")
async def languages() -> list[dict[str, Any]]:
    return [{**_ENGLISH, "targets": ["vi"]}, {**_VIETNAMESE, "targets": []}]


@router.get("/frontend/settings")
async def settings(service: Served) -> dict[str, Any]:
    return {
        "charLimit": limits.CHARACTERS,
        "frontendTimeout": 500,
        "apiKeys": service.access.key is not None,
        "keyRequired": service.access.key is not None,
        "suggestions": service.choices.memory is not None,
        "filesTranslation": False,
        "supportedFilesFormat": [],
        "language": {"source": _ENGLISH, "target": _VIETNAMESE},
    }


async def _fields(request: Request, service: Service, shape: type[_Fields]) -> _Fields:
    content_type = request.headers.get("content-type", "").partition(";")[0].strip().lower()
    if content_type == "application/json" or content_type.endswith("+json"):
        fields = _json_object(await request.body())
    else:
        async with request.form() as form:
            given = {**form, **request.query_params}
        fields = {k: v.replace("\r\n", "\n").replace("\r", "\n") for k, v in given.items() if isinstance(v, str)}
    service.access.check_key(request.headers, fields.get("api_key") or request.query_params.get("api_key"), 400)
    try:
        return shape.model_validate({**fields, "api_key": None})
    except ValidationError as error:
        first = error.errors()[0]
        raise HTTPException(400, f"{first['loc'][0]}: {first['msg']}. See /docs.") from None


def _json_object(body: bytes) -> dict[str, Any]:
    try:
        fields = json.loads(body)
    except (ValueError, RecursionError):
        fields = None
    if not isinstance(fields, dict):
        raise HTTPException(400, "The body is not a JSON object. Send one, or send a form.")
    return fields


def _detected(text: str) -> dict[str, Any]:
    code = _CODES.get(guess_language(text) or "")
    return {"language": code or "en", "confidence": 100.0 if code else 0.0}


def _check_pair(source: str, target: str) -> None:
    if (source, target) != ("en", "vi"):
        raise HTTPException(400, f"{source[:20]} to {target[:20]} is not supported. This server translates en to vi.")
