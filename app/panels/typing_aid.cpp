#include "app/panels/typing_aid.h"

#include "app/style/numbers.h"
#include "core/model_files/completion.h"
#include "core/model_files/snippets.h"

namespace clab {
namespace {

std::size_t bytesBefore(const QString& text, int cursor) {
    return text.left(cursor).toUtf8().size();
}

} // namespace

QVariantList TypingAid::completions(const QString& text, int cursor, bool isAsked) {
    constexpr std::size_t mostEntries = 200;
    const Completions found = Completions::at(text.toStdString(), bytesBefore(text, cursor));
    const bool isInWord = cursor < text.size() && text[cursor].isLetterOrNumber();
    const bool isWhole = std::ranges::count(found.entries, found.typed, &Completions::Entry::word) > 0;
    QVariantList all;
    if (!isAsked && (isInWord || isWhole ||
                     (found.typed.empty() && !(found.areChoices && QStringLiteral("\"'").contains(text[cursor - 1])))))
        return all;
    for (const Completions::Entry& entry : std::span(found.entries).first(std::min(found.entries.size(), mostEntries)))
        all.append(QVariantMap{
            {"word", toQt(entry.word)}, {"inserted", toQt(entry.inserted)}, {"replaces", toQt(found.typed).size()}});
    return all;
}

QString TypingAid::thingAt(const QString& text, int cursor) {
    return toQt(clab::thingAt(text.toStdString(), bytesBefore(text, cursor)));
}

QStringList TypingAid::snippetTitles() {
    QStringList titles;
    for (const Snippet& snippet : Snippet::all())
        titles.append(words(snippet.title));
    return titles;
}

QString TypingAid::snippet(int index, const QString& text) {
    return toQt(Snippet::all().at(index).textFor(text.toStdString()));
}

} // namespace clab
