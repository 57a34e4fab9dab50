from arrangement import MultisetArrangement, Order, induced_order


def test_regions_are_the_same_as_in_python(rows):
    listed, faces = rows("regions -t 2 -n 4 --weak"), list(MultisetArrangement(2, 4).faces())
    assert len(listed) == len(faces) == 723
    for row, face in zip(listed[:-1], faces, strict=False):
        assert Order.parse(row["order"]) == induced_order(row["utility"], 2) == face.order
        assert sorted(row["vertices"]) == sorted(list(map(str, v)) for v in face.polytope.vertices)
        assert (row["dimension"], *row["facets"]) == (
            face.polytope.dimension,
            *face.polytope.facets,
        )
    assert len(rows("regions -t 2 -n 9 --limit 5")) == 5


def test_consistent_orders_are_counted_and_listed(printed):
    (row,) = printed("count", "-t", 2, "-n", 4, "--consistent", "--weak")
    assert (row["sorted_consistent"], row["sorted_regions"]) == (12, 10)
    assert (row["sorted_consistent_weak"], row["sorted_faces"]) == (39, 25)
    rows = printed("regions", "-t", 2, "-n", 4, "--consistent", "--weak")
    assert len(rows) == row["consistent_weak"]
    assert sum(x["representable"] for x in rows) == row["faces"]
    assert all((x["utility"] is None) != (x["certificate"] is None) for x in rows)
