.pragma library

// In one pass: a chain of `arg` calls would take "%2" in a player's name for a placeholder.
function filled(sentence, values) {
    return sentence.replace(/%(\d)/g, (_, place) => values[place - 1]);
}
