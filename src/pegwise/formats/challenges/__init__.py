"""The frozen formats of challenges: `texts` holds a board and a code, and `links` puts one in a URL."""
