#include "core/model_files/completion.h"

#include "core/expression/formula.h"
#include "core/model_files/keys.h"
#include "core/model_files/text_outline.h"
#include "core/support/text.h"

#include <algorithm>

namespace clab {
namespace {

using Words = std::vector<std::string>;

bool isAmong(const std::string& word, const Words& words) {
    return std::ranges::any_of(words, [&](const std::string& other) { return equalIgnoringCase(word, other); });
}

void addEach(Words& words, const Words& stems, const Words& endings = {""}) {
    for (const std::string& stem : stems)
        for (const std::string& ending : endings)
            words.push_back(stem + ending);
}

Words freeKeysAt(const TextOutline& outline) {
    const TextOutline::Path& path = outline.path;
    const bool isInList = path.size() == 3 && isAmong(path.back(), {"path", "pieces"});
    const bool isSingle = path.size() == 1 && isAmong(path.front(), {"energy", "draw"});
    if (isInList)
        return keysOf(path.back());
    Words keys = path.empty() ? keysOf("") : isSingle || path.size() == 2 ? keysOf(path.front()) : Words();
    const Words given = outline.keysIn(path);
    std::erase_if(keys, [&](const std::string& key) {
        return isAmong(key, given) || (path.empty() && isAmong(key, mechanicsTables()));
    });
    return keys;
}

Words placesIn(const TextOutline& outline, bool withPoints) {
    Words names = outline.keysIn({"particles"});
    addEach(names, outline.keysIn({"bodies"}));
    if (!withPoints)
        return names;
    addEach(names, outline.keysIn({"points"}));
    for (const std::string& body : outline.keysIn({"bodies"})) {
        addEach(names, {body + "."}, outline.keysIn({"bodies", body, "points"}));
        if (isAmong("from", outline.keysIn({"bodies", body})))
            addEach(names, {body + "."}, {"from", "to"});
    }
    return names;
}

Words namesInFormulas(const TextOutline& outline) {
    Words names = outline.keysIn({"parameters"});
    addEach(names, outline.keysIn({"definitions"}));
    addEach(names, outline.keysIn({"coordinates"}), {"", "_dot"});
    addEach(names, placesIn(outline, true), {".x", ".y", ".z", ".x_dot", ".y_dot", ".z_dot"});
    addEach(names, outline.keysIn({"bodies"}), {".spin_x", ".spin_y", ".spin_z", ".axis_x", ".axis_y", ".axis_z"});
    if (!outline.path.empty() && equalIgnoringCase(outline.path.front(), "channels")) {
        addEach(names, outline.keysIn({"contacts"}), {".normal", ".friction", ".slip", ".gap"});
        addEach(names, outline.keysIn({"tracks"}), {".normal", ".friction", ".s"});
        addEach(names, outline.keysIn({"strings"}), {".tension"});
        for (const char* table : {"joints", "springs", "constraints"})
            addEach(names, outline.keysIn({table}), {".force"});
    }
    addEach(names, functionNames(), {"("});
    return names;
}

/// With whether they are the only ones.
std::pair<Words, bool> valuesAt(const TextOutline& outline) {
    const TextOutline::Path& path = outline.path;
    const std::string& key = path.back();
    const bool isUsersKey = path.size() == 2 && !isAmong(path.front(), {"energy", "draw"});
    if (isUsersKey)
        return {namesInFormulas(outline), false};
    if (isAmong(key, {"title", "question", "answer", "idealizations", "label", "unit", "symbol"}))
        return {};
    if (isAmong(key, {"between", "rider", "round", "path"}))
        return {placesIn(outline, isAmong(path.front(), {"springs"}) || isAmong(key, {"path"})), true};
    if (!optionsOf(key).empty() && (path.size() == 1 || key != "start"))
        return {optionsOf(key), true};
    Words names = namesInFormulas(outline);
    if (equalIgnoringCase(key, "friction"))
        names.insert(names.begin(), "rough");
    return {names, false};
}

} // namespace

Completions Completions::at(std::string_view text, std::size_t cursor) {
    using Place = TextOutline::Place;
    const TextOutline outline = TextOutline::of(text, cursor);
    Completions found{outline.word};
    const auto offer = [&](const Words& words, const std::string& before, const std::string& after) {
        for (const std::string& word : words)
            if (equalIgnoringCase(word.substr(0, found.typed.size()), found.typed))
                found.entries.push_back({word, joined({before, word, after}, "")});
    };
    if (outline.place == Place::Header && outline.path.empty()) {
        offer({"parameters"}, "", "");
        offer(mechanicsTables(), "", "");
    } else if (outline.place == Place::Key) {
        offer(freeKeysAt(outline), "", " = ");
    } else if (outline.place >= Place::Value) {
        const auto [words, areAll] = valuesAt(outline);
        const bool isQuoted = outline.place == Place::Text;
        found.areChoices = areAll && isQuoted;
        offer(words, isQuoted ? "" : "\"", isQuoted || !areAll ? "" : "\"");
    }
    return found;
}

std::string thingAt(std::string_view text, std::size_t cursor) {
    const TextOutline::Path path = TextOutline::of(text, cursor).pathOfLine;
    const bool isThing =
        path.size() > 1 && isAmong(path.front(), {"particles", "bodies", "joints", "contacts", "strings", "springs",
                                                  "tracks", "points", "constraints"});
    return isThing ? path[1] : std::string();
}

} // namespace clab
