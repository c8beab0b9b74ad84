import pytest

from build.driver.driver import Driver


@pytest.fixture
def player(tmp_path):
    with Driver(tmp_path, warnings=False) as seated:
        yield seated
