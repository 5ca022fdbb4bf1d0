"""What a browser with an empty cache has to fetch, from the server that `make run` starts."""

import gzip
import re

import pytest
import requests

from tests.browser.harness import BY_TOUCH, WarmServer


@pytest.fixture(scope="module")
def server():
    with WarmServer(script="serve.py", base_path="/learn") as running:
        yield running


def test_a_script_is_compressed_only_for_a_browser_that_asks(server):
    with requests.Session() as http:
        http.trust_env = False
        script = re.search(r'src="\./(static/js/index.*?)"', http.get(f"{server.url}/").text)[1]
        plain = http.get(f"{server.url}/{script}", headers={"Accept-Encoding": "identity"})
        assert "Content-Encoding" not in plain.headers
        for _ in ("compressed now", "compressed before"):
            packed = http.get(f"{server.url}/{script}", stream=True)
            body = packed.raw.read()
            assert gzip.decompress(body) == plain.content
            assert len(body) == int(packed.headers["Content-Length"]) < len(plain.content) / 3
            for header in ("Content-Type", "Cache-Control"):
                assert packed.headers[header] == plain.headers[header]


@pytest.mark.parametrize("link", ["/", "/one_hot_encoding", "/threshold_playground", "/models"])
def test_a_screen_fetches_neither_the_data_grid_nor_the_code_highlighter(visit, link):
    page = visit(link, **BY_TOUCH)
    sizes = page.evaluate("performance.getEntriesByType('resource').map(it => it.encodedBodySize)")
    assert 1e6 < sum(sizes) < 1.75e6
