import itertools

import pytest

from copier_handrail.detection import details, detect
from support.repository import Repository


@pytest.fixture
def repository_of(tmp_path):
    numbers = itertools.count()

    def make(files):
        repository = Repository(tmp_path / f"我的 repo {next(numbers)}")
        for path, content in files.items():
            repository.write(path, content)
        return repository.path

    return make


@pytest.fixture
def details_of(repository_of):
    """details_of(files, **answers that overrule detection)"""

    def find(files, **answers):
        root = repository_of(files)
        return details(root, {**detect(root).answers, **answers})

    return find
