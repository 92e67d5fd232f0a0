// Texts with mathematics in them.

#include "app/style/typography.h"
#include "app/typeset/prose.h"

#include <QRandomGenerator>
#include <QTest>

using namespace clab;

class ProseTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { installFonts(); }

    void reading_data() {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("read");
        const QList<std::pair<QString, QString>> cases{
            {"Is $v_0^2$ enough?", "Is v₀² enough?"},
            {"$v^2_0$", "v₀²"},
            {R"($T=mg(3\cos\theta-2)$)", "T = mg(3 cos θ − 2)"},
            {"$T=mg(3 cos theta-2)$", "T = mg(3 cos θ − 2)"},
            {R"($\frac{2}{3}\sqrt{gl}$)", "(2/3)√(gl)"},
            {R"($\dot x \le -1,5\,\text{m/s}$)", "ẋ ≤ −1,5 m/s"},
            {R"($60^\circ$, $v_{max}$)", "60°, v_max"},
            {"$\theta \nu \rho \beta \frac12$", "θνρβ(1/2)"}, // as TOML reads them in double quotes
            {"It costs $5 or $6", "It costs $5 or $6"},
            {R"(\$x\$ and <b>$\unknown$</b>)", R"($x$ and <b>\unknown</b>)"},
            {"one\ntwo $x", "one two $x"}};
        for (const auto& [typed, read] : cases)
            QTest::newRow(qPrintable(typed)) << typed << read;
    }

    void reading() {
        QFETCH(QString, typed);
        QTEST(readingOf(typed), "read");
    }

    void linesKeepTheirWidthAndLoseNothing() {
        const QString text = "The bob has $v_0^2 = 2gl$ at the bottom, where g = 10 m/s² holds.\n\nWhy?";
        for (const double width : {130, 200, 1000}) {
            QStringList read;
            for (const Box& line : typesetProse(text, sansFont(14), Qt::black, width)) {
                QVERIFY(line.width <= width);
                read.append(line.reading);
            }
            QCOMPARE(read.join(' ').simplified(), readingOf(text));
            QCOMPARE(read.filter("g = 10 m/s²").size(), 1);
            QCOMPARE(read.mid(read.size() - 2), QStringList({"", "Why?"}));
        }
    }

    void anyTextIsSet() {
        const QStringList parts =
            QString(R"($ $ { } ^ _ \ \frac \sqrt sqrt( ) \dot \vec \text{ x 1 , 𝑥 sin)").split(' ') << " "
                                                                                                    << "\n";
        QRandomGenerator random(1);
        QStringList texts{"$" + QString("{").repeated(2900) + "$", "$" + QString("x^").repeated(1400) + "$",
                          QString("w").repeated(1'000'000)};
        for (int i = 0; i < 2000; ++i) {
            texts.append("a");
            for (int part = 0; part < 14; ++part)
                texts.back() += parts[random.bounded(parts.size())];
        }
        for (const QString& text : texts) {
            const Box box = stacked(typesetProse(text, sansFont(14), Qt::black, 300));
            QVERIFY2(std::isfinite(box.width) && box.descent > 0, qPrintable(text.left(80)));
        }
    }
};

QTEST_MAIN(ProseTest)
#include "prose_test.moc"
