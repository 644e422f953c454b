"""QObjects that QML binds to. Each derives a frozen snapshot, swaps it in and signals."""
