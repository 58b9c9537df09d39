"""The page, and the routes that only it uses."""

from pathlib import Path
from typing import Annotated

from fastapi import APIRouter, File, Response, UploadFile
from fastapi.responses import FileResponse
from pydantic import BaseModel, Field

from tomtat.corpora.pairs import format_pairs
from tomtat.translation.memory.store import Kind
from tomtat.web import limits, schemas
from tomtat.web.jobs import Upload
from tomtat.web.responses import Json
from tomtat.web.service import Served
from tomtat.web.uploads import uploaded
from tomtat.web.views import decomposition_view, summary_view

STATIC = Path(__file__).parent / "static"

router = APIRouter(include_in_schema=False)


class _Input(BaseModel):
    """Pasted text comes as a file too, since a form's plain fields are limited to 1 MB."""

    pasted: UploadFile | None = None
    files: list[UploadFile] = Field([], max_length=limits.DOCUMENTS)

    async def uploads(self) -> list[Upload]:
        files = [await uploaded(file) for file in self.files]
        return [Upload(await self.pasted.read()), *files] if self.pasted else files or [Upload(b"")]


class _Summarize(_Input):
    to: schemas.Language = "vi"
    sentences: int | None = Field(None, ge=1, le=limits.SUMMARY_SENTENCES)
    headline: bool = False
    query: str | None = Field(None, max_length=limits.QUERY_CHARACTERS)
    reduce: bool = False


class _Decompose(_Input):
    summary: schemas.Text


@router.get("/")
async def page() -> Response:
    return FileResponse(STATIC / "index.html")


@router.get("/page/settings")
async def settings(service: Served) -> Response:
    return Json({"memory": service.choices.memory is not None, "bytes": limits.BODY})


@router.post("/page/summary")
async def summary(request: Annotated[_Summarize, File()], service: Served) -> Response:
    options = request.model_dump(exclude={"pasted", "files"})
    return Json(await service.run(summary_view, await request.uploads(), options))


@router.post("/page/decomposition")
async def decomposition(request: Annotated[_Decompose, File()], service: Served) -> Response:
    return Json(await service.run(decomposition_view, (await request.uploads())[-1], Upload.of(request.summary)))


@router.get("/page/export")
def export(kind: Kind, service: Served) -> Response:
    return Response(format_pairs(service.memory().pairs(kind), "csv"), media_type="text/csv")
