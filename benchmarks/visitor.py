"""A visitor without a browser. It speaks Streamlit's websocket protocol as the front end does."""

import asyncio
import json
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

import requests
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ClientState_pb2 import ClientState
from streamlit.proto.Common_pb2 import FileURLsRequest
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from streamlit.proto.WidgetStates_pb2 import WidgetState, WidgetStates
from websockets.asyncio.client import ClientConnection, connect

from benchmarks.server import HOST, Server

_PATIENCE_SECONDS = 120


class PageError(Exception):
    """The page drew an exception, or could not be run."""


class Visitor:
    def __init__(self, server: Server, socket: ClientConnection) -> None:
        self.elements: list[tuple[str, Any]] = []  # the kind and content of all that is on the page
        self.bytes_received = 0
        self.saved = ""  # the progress in its browser's storage
        self._page_hash = ""
        self._server, self._socket = server, socket
        self._session = self._path = self._query = ""
        self._states: dict[str, WidgetState] = {}
        self._drawn: list[ForwardMsg] = []
        self._fragment_of: dict[str, str] = {}  # by widget
        self._cached: dict[str, ForwardMsg] = {}  # large messages that needn't be sent again
        self._timer = ("", 0.0, 0.0)  # a fragment, its interval, and when it is due

    def all(self, kind: str) -> list[Any]:
        return [content for its_kind, content in self.elements if its_kind == kind]

    def find(self, kind: str, label: str) -> Any:
        for widget in self.all(kind):
            if widget.label == label:
                return widget
        raise PageError(f"/{self._path}?{self._query} has no {kind} labelled {label!r}")

    async def open(self, path: str = "", query: str = "") -> float:
        """Follow a link. Like every action, it returns the seconds until the page is complete."""
        self._path, self._query, self._page_hash = path, query, ""
        return await self._run()

    async def change(self, widget: Any, **value: Any) -> float:
        """Give a widget a new value, named as a field of WidgetState."""
        self.fill(widget, **value)
        return await self._run(self._fragment_of[widget.id])

    def fill(self, widget: Any, **value: Any) -> None:
        """Give a widget a value that goes with the next request."""
        self._states[widget.id] = WidgetState(id=widget.id, **value)

    async def report_stored(self, shelf: str, key: str, text: str) -> float:
        """Say, as ui/bridge/remember.js would, that the browser has a text in its storage."""
        return await self._report(shelf, {key: {"text": text}})

    async def save(self) -> None:
        """Do as ui/bridge/storage.js does when the page asks it to write."""
        request = json.loads(self._script("storage").json)
        if request.get("action") == "write":
            self.saved = request["write"]
            await self._report("storage", {"text": self.saved, "blocked": False, "setAside": []})

    def _script(self, name: str) -> Any:
        (script,) = [it for it in self.all("bidi_component") if it.id.endswith(f"-bridge-{name}")]
        return script

    async def _report(self, script: str, report: dict[str, Any]) -> float:
        return await self.change(self._script(script), json_value=json.dumps({"report": report}))

    async def open_fold(self, label: str) -> None:
        """Open a fold that is drawn only while it is open, if the page has it closed."""
        for message in self._drawn:
            fold = message.delta.add_block.expandable
            if fold.label == label and not fold.expanded:
                self.fill(fold, bool_value=True)
                await self._run(message.delta.fragment_id)
                return

    async def refresh(self) -> float:
        """Wait until the page's timed fragment is due, and run it, as a browser's timer does."""
        fragment, interval, due = self._timer
        if not fragment:
            raise PageError(f"/{self._path} has nothing that refreshes itself")
        await asyncio.sleep(due - time.monotonic())
        self._timer = (fragment, interval, max(due + interval, time.monotonic()))
        return await self._run(fragment)

    async def slide(self, label: str, value: float) -> float:
        return await self.change(self.find("slider", label), double_array_value={"data": [value]})

    async def upload(self, name: str, data: bytes) -> float:
        started = time.perf_counter()
        request = FileURLsRequest(request_id="1", file_names=[name], session_id=self._session)
        await self._socket.send(BackMsg(file_urls_request=request).SerializeToString())
        async with asyncio.timeout(_PATIENCE_SECONDS):
            while not (message := await self._receive()).HasField("file_urls_response"):
                pass
        urls = message.file_urls_response.file_urls[0]
        await asyncio.to_thread(self._put, urls.upload_url, name, data)
        file = {"name": name, "size": len(data), "file_id": urls.file_id, "file_urls": urls}
        uploader = self.all("file_uploader")[0]
        await self.change(uploader, file_uploader_state_value={"uploaded_file_info": [file]})
        return time.perf_counter() - started

    async def accept_suggestions(self) -> None:
        """Give each question about a table its first answer."""
        while buttons := [it for it in self.all("button") if "-answer-0-" in it.id]:
            await self.change(buttons[0], trigger_value=True)

    def _put(self, path: str, name: str, data: bytes) -> None:
        with requests.Session() as http:
            http.trust_env = False  # no proxy
            http.get(f"{self._server.url}/_stcore/health", timeout=_PATIENCE_SECONDS)
            http.put(
                self._server.url + path,
                files={"file": (name, data)},
                headers={"X-Xsrftoken": http.cookies["_streamlit_xsrf"] or ""},
                timeout=_PATIENCE_SECONDS,
            ).raise_for_status()

    async def _run(self, fragment: str = "") -> float:
        state = ClientState(
            page_name=self._path,
            page_script_hash=self._page_hash,
            query_string=self._query,
            widget_states=WidgetStates(widgets=self._states.values()),
            cached_message_hashes=self._cached,
            fragment_id=fragment,
        )
        started = time.perf_counter()
        await self._socket.send(BackMsg(rerun_script=state).SerializeToString())
        await self._socket.send(BackMsg(app_heartbeat=False).SerializeToString())  # as waiting.js
        async with asyncio.timeout(_PATIENCE_SECONDS):
            drawn = await self._until_finished()
        seconds = time.perf_counter() - started
        self._take_in(drawn)
        for exception in self.all("exception"):
            raise PageError(f"/{self._path}?{self._query}: {exception.type}: {exception.message}")
        return seconds

    async def _until_finished(self) -> list[ForwardMsg]:
        drawn: list[ForwardMsg] = []
        while True:
            message = await self._receive()
            match message.WhichOneof("type"):
                case "new_session":  # sent at the start of every run
                    self._session, drawn = message.new_session.initialize.session_id, []
                case "navigation":
                    self._page_hash = message.navigation.page_script_hash
                case "delta":
                    drawn.append(message)
                case "ref_hash":
                    drawn.append(self._cached[message.ref_hash])
                case "page_info_changed":
                    self._query = message.page_info_changed.query_string
                case "auto_rerun":
                    timer = message.auto_rerun
                    self._timer = (
                        timer.fragment_id,
                        timer.interval,
                        time.monotonic() + timer.interval,
                    )
                case "page_not_found":
                    raise PageError(f"There is no page /{self._path}")
                case "script_finished":
                    if message.script_finished == ForwardMsg.FINISHED_WITH_COMPILE_ERROR:
                        raise PageError(f"/{self._path} does not compile")
                    if message.script_finished == ForwardMsg.FINISHED_SUCCESSFULLY:
                        return drawn
                    if message.script_finished == ForwardMsg.FINISHED_FRAGMENT_RUN_SUCCESSFULLY:
                        ran = message.metadata.run.fragment_ids
                        frame = [each for each in self._drawn if each.delta.fragment_id not in ran]
                        return frame + drawn

    async def _receive(self) -> ForwardMsg:
        data = await self._socket.recv(decode=False)
        self.bytes_received += len(data)
        message: ForwardMsg = ForwardMsg.FromString(data)
        return message

    def _take_in(self, drawn: list[ForwardMsg]) -> None:
        self._cached = {message.hash: message for message in drawn if message.metadata.cacheable}
        self._drawn, self.elements, self._fragment_of = drawn, [], {}
        for message in drawn:
            if field := message.delta.new_element.WhichOneof("type"):
                content = getattr(message.delta.new_element, field)
                self.elements.append((field, content))
                self._fragment_of[getattr(content, "id", "")] = message.delta.fragment_id
        # A browser sends the value of every widget on the page with every request.
        before, self._states = self._states, {}
        for kind, widget in self.elements:
            if kind == "bidi_component" and widget.id in before:
                self._states[widget.id] = before[widget.id]
            if value := _value_of(kind, widget):
                is_kept = widget.id in before and not widget.set_value
                state = before[widget.id] if is_kept else WidgetState(id=widget.id, **value)
                self._states[widget.id] = state


def _value_of(kind: str, widget: Any) -> dict[str, Any] | None:
    """The value that the server has set, or else the default."""
    if kind == "slider" and widget.options:  # it stops at named values
        default = [widget.options[int(index)] for index in widget.default]
        return {"string_array_value": {"data": widget.raw_value if widget.set_value else default}}
    if kind == "slider":
        return {
            "double_array_value": {"data": widget.value if widget.set_value else widget.default}
        }
    if kind == "checkbox":
        return {"bool_value": widget.value if widget.set_value else widget.default}
    if kind == "button_group":
        default = [widget.options[index].content for index in widget.default]
        return {"string_array_value": {"data": widget.raw_values if widget.set_value else default}}
    return None


@asynccontextmanager
async def visit(server: Server) -> AsyncIterator[Visitor]:
    address = f"ws://{HOST}:{server.port}/_stcore/stream"
    async with connect(
        address, proxy=None, max_size=None, ping_interval=None, open_timeout=_PATIENCE_SECONDS
    ) as socket:
        yield Visitor(server, socket)
