from itertools import product

from bookgen.rng import candidate_random, derive_seed


def test_neighbouring_seeds_share_no_candidate():
    draws = {candidate_random(seed, index).random() for seed, index in product(range(20), repeat=2)}
    assert len(draws) == 400


def test_a_derived_seed_depends_on_each_part_and_its_place_and_fits_63_bits():
    seeds = {derive_seed(*parts) for parts in product([1, 11, "1", "11", ""], repeat=3)}
    assert len(seeds) == 125
    assert max(seeds).bit_length() == 63
