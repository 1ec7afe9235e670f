import socket
from types import SimpleNamespace

import pytest

from kgbuild.errors import ModelError
from kgbuild.language import model


@pytest.fixture
def home(tmp_path, monkeypatch):
    package = SimpleNamespace(origin=tmp_path / "installed" / "__init__.py")
    monkeypatch.setattr(model, "find_spec", lambda name: package)
    monkeypatch.setattr(model, "user_cache_path", lambda name, ensure_exists: tmp_path)
    return tmp_path


def test_an_installed_model_is_used_only_in_our_version(home):
    ours = f"{model.MODEL}-{model.VERSION}"
    (home / ours).mkdir()
    (home / "installed" / f"{model.MODEL}-3.7.1").mkdir(parents=True)
    assert model.model_path() == home / ours
    (home / "installed" / ours).mkdir()
    assert model.model_path() == home / "installed" / ours


def test_a_silent_proxy_ends_the_download_and_frees_the_lock(home, monkeypatch):
    monkeypatch.setattr(model, "find_spec", lambda name: None)
    monkeypatch.setattr(model, "SILENCE_SECONDS", 0.1)
    with socket.create_server(("127.0.0.1", 0)) as proxy:
        for name in ("no_proxy", "NO_PROXY"):
            monkeypatch.delenv(name, raising=False)
        monkeypatch.setenv("https_proxy", f"http://127.0.0.1:{proxy.getsockname()[1]}")
        for _ in range(2):
            with pytest.raises(ModelError, match=r"silent.*spacy download"):
                model.model_path()
    assert all(path.suffix == ".lock" for path in home.iterdir())
