# Par on the named boards, so that a screen needn't wait for the coach. A test holds it to the engine's par.
KNOWN_PAR = {"amiga": 5.76, "classic": 4.34, "super": 5.45, "bulls": 5.21, "lock": 4.97, "junior": 2.88}
