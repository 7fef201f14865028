"""Play a short game of book.html in Firefox and in WebKit. The tests play it in Chromium.

apt-get install firefox-esr webkit2gtk-driver xvfb xauth     # and put geckodriver on the PATH
pip install -e ".[browsers]"
xvfb-run python scripts/other_browsers.py [FOLDER FOR SCREENSHOTS]
"""

import json
import shutil
import sys
import tempfile
import time
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.common.action_chains import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

import bookgen

SPEC = """
title: Short Game
seed: 1
front_matter: []
exports: [html]
sections:
  - {size: 6, difficulty: easy, variants: [killer], count: 1}
  - {kind: match3, mode: clear, count: 1}
  - {kind: freecell, deals: [1]}
"""


def program(name):
    return shutil.which(name) or sys.exit(f"{name} is not on the PATH: see the top of {__file__}")


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit():
    return webdriver.WebKitGTK(service=webdriver.WebKitGTKService(program("WebKitWebDriver")))


class Game:
    def __init__(self, driver, screenshots):
        self.driver, self.screenshots = driver, screenshots

    def find(self, selector):
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def cell(self, index):
        return self.find(f'[data-cell="{index}"]')

    def expect(self, selector, text=""):
        WebDriverWait(self.driver, 30).until(
            lambda _: (found := self.find(selector)).is_displayed() and text in found.text,
            f"{selector} does not show {text!r}",
        )

    def photograph(self, name):
        if self.screenshots:
            time.sleep(2)  # Without a graphics card, the picture lags.
            self.driver.save_screenshot(self.screenshots / f"{self.driver.name}-{name}.png")

    def go_on(self):
        self.expect("body:not(.deaf) #win", "Solved")
        self.photograph(f"won-{self.find('body').get_attribute('data-kind')}")
        self.find("#onward").click()

    def sudoku(self, puzzle):
        first, *others = [cell for cell, given in enumerate(puzzle["givens"]) if given == "."]
        self.cell(first).click()
        ActionChains(self.driver).send_keys("n12n").perform()
        self.driver.refresh()
        self.expect(f'[data-cell="{first}"] .marks', "2")
        self.find("#hint").click()
        self.expect("#more")
        self.photograph("sudoku")
        for cell in (first, *others):
            self.cell(cell).click()
            self.find(f"#pad button:nth-child({puzzle['solution'][cell]})").click()
        self.go_on()

    def match3(self, puzzle):
        width = len(puzzle["board"][0])
        self.photograph("match3")
        for top, left, bottom, right in puzzle["swaps"]:
            ends = self.cell(top * width + left), self.cell(bottom * width + right)
            ActionChains(self.driver).drag_and_drop(*ends).perform()
        self.go_on()

    def freecell(self, puzzle):
        card = f'[data-card="{puzzle["columns"][0][-1]}"]'
        ActionChains(self.driver).drag_and_drop(self.find(card), self.find('.slot[data-pile="2"]')).perform()
        self.expect(f'{card}[data-pile="2"]')
        self.find("#reveal").click()
        self.expect("#replay", "Move")
        self.photograph("freecell")
        self.driver.refresh()
        self.expect(f'{card}[data-pile="2"]')
        self.expect("#tally", "2 of 3 solved")


def main():
    screenshots = Path(sys.argv[1]) if sys.argv[1:] else None
    with tempfile.TemporaryDirectory() as scratch:
        spec = Path(scratch, "book.yaml")
        spec.write_text(SPEC, encoding="utf-8")
        folder = bookgen.build(spec, Path(scratch, "output")).folder
        puzzles = json.loads((folder / "edition.json").read_bytes())["puzzles"]
        for start in (firefox, webkit):
            with start() as driver:
                driver.implicitly_wait(10)
                driver.set_window_size(1200, 850)
                driver.get((folder / "book.html").as_uri())
                game = Game(driver, screenshots)
                for puzzle in puzzles:
                    getattr(game, puzzle["kind"])(puzzle)
                print(f"{driver.name} {driver.capabilities['browserVersion']} played it")


if __name__ == "__main__":
    main()
