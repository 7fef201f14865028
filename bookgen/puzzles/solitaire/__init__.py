"""Klondike and FreeCell: deals, short winning lines, and their proof.

card       rank then suit, such as ``TD`` for the ten of diamonds
column     cards from the deepest to the one on top
run        cards on top of a column that fall by one rank and alternate in colour
home       the foundations, where each suit is built from the ace up
stock      the cards that Klondike leaves undealt; they are drawn onto the waste
cell       one of FreeCell's four places for a single card
line       the moves that win a deal
"""
