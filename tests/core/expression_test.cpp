#include "core/expression/calculus.h"
#include "core/expression/formula.h"
#include "core/expression/tape.h"
#include "tests/support.h"

#include <numbers>

using namespace clab;
using namespace clab::testing;

class ExpressionTest : public QObject {
    Q_OBJECT

    Expression x = Expression::symbol("x");
    Expression p = Expression::symbol("p");

    double valueAt(const Expression& f, double at) const {
        const Tape tape({p}, {x}, {f});
        return Evaluator(tape, std::array{1.7}).evaluate(std::array{at})[0];
    }

private slots:
    void derivativesMatchFiniteDifferences_data() {
        QTest::addColumn<QString>("formula");
        for (const char* formula :
             {"-x*x*p + x - 3",    "p/x",        "x/(1 + x)",   "x^p",        "p^x",     "x^3",
              "sin(p*x)",          "cos(x^2)",   "tan(x)",      "asin(x)",    "acos(x)", "atan(p*x)",
              "atan2(x, 1 - x^2)", "sinh(x)",    "cosh(x)",     "tanh(x)",    "exp(-x)", "log(x)",
              "sqrt(x)",           "abs(x - 1)", "min(x, x^2)", "max(x, x^2)"})
            QTest::newRow(formula) << QString(formula);
    }

    void derivativesMatchFiniteDifferences() {
        QFETCH(QString, formula);
        Expression f =
            parseFormula(formula.toStdString(), [this](const std::string& name) { return name == "x" ? x : p; });
        constexpr double h = 1e-5;
        for (int order = 1; order <= 2; ++order, f = derivative(f, x))
            VERIFY_NEAR(valueAt(derivative(f, x), 0.4), (valueAt(f, 0.4 + h) - valueAt(f, 0.4 - h)) / (2 * h), 1e-6);
    }

    void tapeComputesSharedPartsOnceAndParametersBeforehand() {
        const Tape tape({p}, {x}, {sin(x) * cos(p * p), cos(p * p) * sin(x)});
        QCOMPARE(tape.size(), 2U); // sin and one product
        Evaluator evaluator(tape, std::array{1.0});
        evaluator.setParameters(std::array{2.0});
        QCOMPARE(evaluator.evaluate(std::array{0.5})[1], std::sin(0.5) * std::cos(4.0));
    }

    void substitutionSimplifies() { QVERIFY(Substitution({{p, 0}})(p * sin(x) + x).id() == x.id()); }

    void valuesAsPeopleTypeThem_data() {
        QTest::addColumn<double>("expected");
        constexpr double third = std::numbers::pi / 3;
        for (const auto& [text, value] :
             std::initializer_list<std::pair<const char*, double>>{{"0.5", 0.5},
                                                                   {"0,5", 0.5},
                                                                   {"5e-1", 0.5},
                                                                   {"−0.5", -0.5},
                                                                   {"1/2", 0.5},
                                                                   {" .5\u00a0", 0.5},
                                                                   {"+2", 2},
                                                                   {"pi/3", third},
                                                                   {"π/3", third},
                                                                   {"60deg", third},
                                                                   {"60 °", third},
                                                                   {"-60°", -third},
                                                                   {"22,5deg", 3 * third / 8},
                                                                   {"-2^2", -4},
                                                                   {"2^3^2", 512},
                                                                   {"2**-1", 0.5},
                                                                   {"3²×2", 18},
                                                                   {"max(1,2)", 2},
                                                                   {"0,125", 0.125},
                                                                   {"1-2-3", -4}})
            QTest::newRow(text) << value;
    }

    void valuesAsPeopleTypeThem() {
        QFETCH(double, expected);
        VERIFY_NEAR(parseValue(QTest::currentDataTag()), expected, 1e-15);
    }

    void badValuesAreNamed_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("cause");
        for (const auto& [text, cause] :
             std::initializer_list<std::pair<QString, QString>>{{"nan", "not a finite number"},
                                                                {"1/0", "not a finite number"},
                                                                {"sqrt(-1)", "not a finite number"},
                                                                {"1e999", "beyond the range"},
                                                                {"", "missing"},
                                                                {"heavy", "not a number"},
                                                                {"2x", "2*x"},
                                                                {"(1", "')' is missing"},
                                                                {"1.2.3", "unexpected '.3'"},
                                                                {"sinn(1)", "the functions are sin, cos"},
                                                                {"atan2(1)", "two arguments"},
                                                                {"1,000", "ambiguous"},
                                                                {QString(300, '(') + "1", "nest at most"},
                                                                {QString(100001, '1'), "at most 100000"}})
            QTest::newRow(qPrintable(text.left(12))) << text << cause;
    }

    void badValuesAreNamed() {
        QFETCH(QString, text);
        QFETCH(QString, cause);
        VERIFY_CONTAINS(complaintOf([&] { parseValue(text.toStdString()); }), cause);
    }
};

QTEST_APPLESS_MAIN(ExpressionTest)
#include "expression_test.moc"
