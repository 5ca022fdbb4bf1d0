"""All that the app uses of Streamlit and Starlette beyond their documented interfaces.

A new version may change any of it without notice. Nothing here has a fallback, which would hide
that: tests/test_internals.py and tests/browser/test_internals.py check that each does its job.
"""

import asyncio
import threading
from contextlib import suppress
from pathlib import PurePosixPath
from typing import cast

from starlette.formparsers import MultiPartParser
from streamlit import runtime
from streamlit.delta_generator import DeltaGenerator as DeltaGenerator  # a container's type
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from streamlit.runtime.app_session import AppSession
from streamlit.runtime.media_file_manager import MediaFileManager, MediaFileMetadata
from streamlit.runtime.memory_uploaded_file_manager import MemoryUploadedFileManager
from streamlit.runtime.scriptrunner import get_script_run_ctx
from streamlit.runtime.session_manager import SessionClient, SessionClientDisconnectedError
from streamlit.typing import UploadedFile

_make_download = MediaFileManager.execute_deferred
_handle_message = AppSession.handle_backmsg


def keep_uploads_in_memory(up_to_bytes: int) -> None:
    """Streamlit's web server would pass any upload over 1 MB through a temporary file on disk."""
    MultiPartParser.spool_max_size = max(MultiPartParser.spool_max_size, up_to_bytes)


def keep_downloads_for(seconds: float) -> None:
    """Serve each download for this long after its click, and then forget it.

    Streamlit would drop it once two runs of any visitors have ended. In a class, that can be before
    the browser has come to fetch it. On a quiet server, it can be days after the table was removed.
    """

    def make(files: MediaFileManager, button: str) -> str:
        url = _make_download(files, button)
        name = PurePosixPath(url).stem
        timer = threading.Timer(seconds, drop, (files, name, files._file_metadata.get(name)))
        timer.daemon = True
        timer.start()
        return url

    def drop(files: MediaFileManager, name: str, click: MediaFileMetadata | None) -> None:
        with files._lock:
            if click and files._file_metadata.get(name) is click:  # or a later click has renewed it
                files._delete_file(name)

    MediaFileManager.execute_deferred = make  # type: ignore[method-assign,assignment]
    MediaFileMetadata.mark_for_delete = lambda self: None  # type: ignore[method-assign]


def say_when_done() -> None:
    """Reply to a false heartbeat once every request before it has been run, merged or dropped.

    ui/bridge/page/waiting.js sends one after each request, and holds presses until the reply.
    """

    def handle(session: AppSession, message: BackMsg) -> None:
        if not message.HasField("app_heartbeat") or message.app_heartbeat:
            _handle_message(session, message)
        elif browser := runtime.get_instance().get_client(session.id):
            session.track_settling()
            task = asyncio.create_task(reply(session, browser))
            session._background_tasks.add(task)  # or the task could be collected while it waits
            task.add_done_callback(session._background_tasks.discard)

    async def reply(session: AppSession, browser: SessionClient) -> None:
        await session.wait_until_settled()
        # Not through the session's queue, which the next run would empty.
        with suppress(SessionClientDisconnectedError):
            browser.write_forward_msg(ForwardMsg(heartbeat_ack=False))

    AppSession.handle_backmsg = handle  # type: ignore[assignment, method-assign]


def forget_upload(upload: UploadedFile) -> None:
    """Streamlit would keep its own copy of every upload until the visit ends."""
    if context := get_script_run_ctx():
        uploads = cast("MemoryUploadedFileManager", context.uploaded_file_mgr)
        uploads.remove_file(context.session_id, upload.file_id)
    upload.close()  # the box's value holds the bytes too, while the visitor waits for their turn


def went_back_or_forward() -> bool:
    """Whether the browser's Back or Forward button began this run."""
    context = get_script_run_ctx()
    return context is not None and context.is_history_navigation


def is_fragment_run() -> bool:
    """Whether this run is of a fragment alone, and not of the whole page."""
    context = get_script_run_ctx()
    return context is not None and bool(context.fragment_ids_this_run)


def this_session() -> str:
    context = get_script_run_ctx()
    return context.session_id if context else ""


def is_connected(session: str) -> bool:
    return not runtime.exists() or runtime.get_instance().is_active_session(session)


def close_session(session: str) -> None:
    """End a session whose tab has gone. That may be done only on the server's own thread."""
    server = runtime.get_instance()

    async def close() -> None:
        known = server._session_mgr.get_session_info(session)
        if known and not server.is_active_session(session):  # it may have just come back
            server.close_session(session)
            # The server's loop holds on to the last session that it served until it serves another.
            known.session.session_state.clear()

    loop = cast("asyncio.Future[None]", server.stopped).get_loop()
    asyncio.run_coroutine_threadsafe(close(), loop).result()
