"""The coach. It judges a move from the mover's `SeatView`, and so never by the hidden cards."""
