"""Runs each deno test here. Where Python is the reference, `<name>_cases` makes what it replays."""

import json
import os
import subprocess
from dataclasses import asdict
from fractions import Fraction
from random import Random

import pytest
from deno import find_deno_bin

from plainodds import Wallet
from plainodds.core.wallet import WalletTerms, gross_return
from plainodds.display import decimal
from plainodds.site.languages.translations import language_codes, site_language
from plainodds.web.language import Language
from tests.helpers import ROOT


def wallet_steps(terms):
    rng, wallet = Random(2), Wallet(terms.start, terms=terms)
    for _ in range(10_000):
        stake = rng.choice([stake for stake in terms.stakes if stake <= wallet.balance] or [None])
        multiplier = Fraction(rng.choice([0, rng.randrange(2000)]), rng.randrange(500, 900))
        wallet = wallet.take(stake).pay(stake, multiplier) if stake else wallet.refill()
        yield [stake, str(multiplier), wallet.balance, decimal(wallet.carry, 18)]


def wallet_cases():
    return [
        {"terms": asdict(terms), "steps": list(wallet_steps(terms))}
        for terms in (WalletTerms(), WalletTerms(start=50, stakes=(2, 4, 16), stake=4))
    ]


def numbers_cases():
    rng = Random(3)
    values = [Fraction(text) for text in ("0", "1/300", "1/100", "1/20000", "0.99995", "1234567")]
    values += [Fraction(1, 20001), Fraction(1, 10**9), Fraction("19.999")]
    values += [Fraction(rng.randrange(10**size), 7 * size) for size in range(1, 20)]
    languages = [site_language(code) for code in language_codes()]
    languages += [Language(code, {}, {}) for code in ("es", "fr", "de-CH", "ar")]
    languages.append(Language("ar", {}, {"0123456789": "٠١٢٣٤٥٦٧٨٩"}))
    return [
        {
            "language": show.for_script(),
            "value": str(value),
            "whole": show.whole(int(value)),
            "multiplier": show.multiplier(value),
            "percent": show.percent(value, 2),
            "chance": show.chance(value / (value + 1)),
            "coins": show.coins(paid),
            "net": show.net(paid - 20),
        }
        for show in languages
        for value in values
        for paid in [gross_return(1, value)]
    ]


@pytest.mark.parametrize("name", sorted(p.stem for p in (ROOT / "tests/js").glob("*.js")))
def test_javascript(name, tmp_path):
    make = globals().get(f"{name}_cases", lambda: None)
    (tmp_path / "cases.json").write_text(json.dumps(make()))
    done = subprocess.run(
        [find_deno_bin(), "test", "--no-check", "--allow-read", "--allow-env", f"{name}.js"],
        cwd=ROOT / "tests/js",
        env=os.environ | {"CASES": str(tmp_path / "cases.json"), "NO_COLOR": "1"},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    assert " 0 passed" not in done.stdout
