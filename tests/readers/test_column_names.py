"""What the name of a column says that it holds."""

import pytest

from smartcli.readers import column_names
from smartcli.readers.column_names import roles_of


@pytest.mark.parametrize("role", sorted(set(column_names._NAMES) - {"peg"}))
def test_each_listed_name_has_its_role(role):
    for name in column_names._NAMES[role]:
        assert roles_of([name]) == roles_of([name.upper()]) == [role], name


@pytest.mark.parametrize("name", ["černé", "чёрные", "Bons Emplacements"])
def test_a_name_is_added_as_people_spell_it(name, monkeypatch):
    monkeypatch.setitem(column_names._NAMES, "black", [name])
    monkeypatch.setattr(column_names, "_part", column_names._part.__wrapped__)  # With no cache.
    assert roles_of([name]) == roles_of([name.upper()]) == ["black"]


def test_a_filler_is_dropped_in_its_plural_too():
    assert roles_of(["Exact matches", "White pins"]) == ["black", "white"]
