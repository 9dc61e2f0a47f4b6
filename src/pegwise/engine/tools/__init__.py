"""Long analysis: playing whole boards with strategies and bots, and making trees and the opening books."""
