#include "app/typeset/tex.h"

#include "app/style/numbers.h"
#include "core/expression/names.h"

#include <QHash>

namespace clab {
namespace {

constexpr int deepestGroups = 12;

/// Empty for another name.
QString signNamed(const QString& name) {
    static const QHash<QString, QString> signs{
        {"cdot", "·"},  {"times", "×"},   {"pm", "±"},     {"le", "≤"},     {"leq", "≤"},        {"ge", "≥"},
        {"geq", "≥"},   {"ne", "≠"},      {"neq", "≠"},    {"approx", "≈"}, {"to", "→"},         {"perp", "⊥"},
        {"infty", "∞"}, {"partial", "∂"}, {"nabla", "∇"},  {"sum", "∑"},    {"circ", "°"},       {"degree", "°"},
        {"ldots", "…"}, {"dots", "…"},    {"propto", "∝"}, {"int", "∫"},    {"rightarrow", "→"}, {"parallel", "∥"},
        {"ll", "≪"},    {"gg", "≫"},      {"sim", "~"},    {"prime", "′"}};
    return signs.value(name);
}

QString greekNamed(const QString& name) {
    const QString letter = toQt(symbolFor((name.startsWith("var") ? name.mid(3) : name).toStdString()));
    return name == "ell"                                                                        ? "l"
           : name.size() > 1 && letter.size() == 1 && letter[0].script() == QChar::Script_Greek ? letter
                                                                                                : QString();
}

bool isFunctionName(const QString& name) {
    static const QStringList names =
        QString("sin cos tan cot sinh cosh tanh arcsin arccos arctan exp ln log min max const").split(' ');
    return names.contains(name);
}

class TexReader {
public:
    explicit TexReader(const QString& source) : m_rest(source) {}

    /// Up to the end, or to `close`, which it takes.
    Box list(const Compositor& c, QStringView close = {}) {
        Box all;
        const Box space{.width = 0.17 * c.em, .reading = " "};
        bool followsOperand = false;
        while (skipSpaces() && (close.isEmpty() || !take(close))) {
            const Box next = scripted(c);
            const bool isSign = next.reading.size() == 1 && QStringView(u"+−=<>≤≥≠≈→±×·∝~≪≫").contains(next.reading);
            if (isSign && followsOperand && m_scripts == 0)
                all = c.between(all, next.reading, {}, 0.22);
            else
                all.append(followsOperand && m_isWord ? space : Box()).append(next);
            if (m_scripts == 0 && ((m_isWord && !m_rest.startsWith('(')) || next.reading == ","))
                all.append(space);
            followsOperand = !isSign && !m_isWord && next.reading != "(";
        }
        return all;
    }

private:
    bool take(QStringView start) {
        const bool found = m_rest.startsWith(start);
        m_rest = m_rest.sliced(found ? start.size() : 0);
        return found;
    }

    /// Whether anything is left.
    bool skipSpaces() {
        m_rest = m_rest.trimmed();
        return !m_rest.isEmpty();
    }

    QString nextLetters() const {
        qsizetype length = 0;
        while (length < m_rest.size() && m_rest[length] <= 'z' && m_rest[length].isLetter())
            ++length;
        return m_rest.first(length).toString();
    }

    /// With the accents that follow it.
    QString takeCharacter() {
        qsizetype length = std::min<qsizetype>(m_rest.size(), 1);
        while (length < m_rest.size() && (m_rest[length].isMark() || m_rest[length].isLowSurrogate()))
            ++length;
        return std::exchange(m_rest, m_rest.sliced(length)).first(length).toString();
    }

    Box script(const Compositor& c) {
        ++m_scripts;
        Box small = atom(c.smaller());
        --m_scripts;
        return small;
    }

    Box scripted(const Compositor& c) {
        m_isWord = false;
        Box base = atom(c);
        const bool isWord = m_isWord;
        const double baseWidth = base.width;
        std::optional<Box> exponent;
        for (bool isLowered = false; skipSpaces();) {
            if (!isLowered && take(u"_")) {
                base = c.lowered(base, script(c));
                isLowered = true;
            } else if (!exponent && take(u"^")) {
                exponent = script(c);
            } else {
                break;
            }
        }
        m_isWord = isWord;
        if (exponent && exponent->reading == "°")
            return base.append(c.upright("°"));
        return exponent ? c.raised(base, *exponent, base.width - baseWidth) : base;
    }

    Box atom(const Compositor& c) {
        if (!skipSpaces() || m_depth >= deepestGroups)
            return c.upright(takeCharacter());
        ++m_depth;
        Box box = take(u"{") ? list(c, u"}") : take(u"\\") ? command(c) : plain(c);
        --m_depth;
        return box;
    }

    Box plain(const Compositor& c) {
        if (const QString word = nextLetters(); isFunctionName(word) || !greekNamed(word).isEmpty())
            return command(c);
        if (take(u"sqrt("))
            return c.root(list(c, u")"));
        if (m_rest.size() > 1 && m_rest[0] == ',' && m_rest[1].isDigit()) // a decimal comma
            return c.upright(std::exchange(m_rest, m_rest.sliced(2)).first(2).toString());
        const QString letter = takeCharacter().replace('-', u'−').replace('*', u'·').replace('\'', u'′');
        return letter[0].isLetter() ? c.italic(letter) : c.upright(letter);
    }

    Box command(const Compositor& c) {
        static const QHash<QString, QChar> accents{
            {"dot", u'\u0307'}, {"ddot", u'\u0308'}, {"hat", u'\u0302'}, {"bar", u'\u0304'}, {"tilde", u'\u0303'}};
        const QString name = nextLetters();
        take(name);
        if (name.isEmpty()) {
            const QString sign = takeCharacter();
            return QStringView(u",;: ").contains(sign) ? Box{.width = 0.2 * c.em, .reading = " "} : c.upright(sign);
        }
        if (name.endsWith("frac")) {
            const Compositor part{0.8 * c.em, c.color};
            const Box above = atom(part);
            return part.fraction(above, atom(part));
        }
        if (name == "sqrt" || name == "vec")
            return name == "sqrt" ? c.root(atom(c)) : c.vector(atom(c));
        if (accents.contains(name))
            return c.italic((atom(c).reading + accents[name]).normalized(QString::NormalizationForm_C));
        if ((name == "text" || name == "mathrm") && take(u"{")) {
            const QString words = m_rest.left(m_rest.indexOf('}')).toString();
            take(words);
            take(u"}");
            return c.upright(words);
        }
        if (name == "left" || name == "right" || name == "mathbf" || name == "boldsymbol")
            return atom(c);
        m_isWord = isFunctionName(name);
        if (const QString letter = greekNamed(name); !letter.isEmpty())
            return c.italic(letter);
        return c.upright(m_isWord ? name : signNamed(name).isEmpty() ? "\\" + name : signNamed(name));
    }

    QStringView m_rest;
    int m_depth = 0;
    int m_scripts = 0;     // inside which signs get no room
    bool m_isWord = false; // the last atom, such as sin, which needs room on both sides
};

} // namespace

Box typesetTex(const QString& source, const Compositor& compositor) {
    return TexReader(QString(source).replace("{,}", ",")).list(compositor);
}

} // namespace clab
