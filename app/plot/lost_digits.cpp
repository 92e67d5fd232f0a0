#include "app/plot/lost_digits.h"

#include "app/style/numbers.h"
#include "core/support/language.h"

namespace clab {

std::optional<LostDigits> LostDigits::of(const Results& results, std::size_t run) {
    const std::optional<double>& from = results.recordings()[run].digitsLostAt();
    if (!from)
        return {};
    const QString label = words(sayLater("under %1 trusted digits")).arg(Recording::fewestDigits);
    const std::vector<RunSetup>& runs = results.experiment().runs;
    return LostDigits{*from, runs.size() > 1 ? toQt(results.titleOf(run)) + ": " + label : label};
}

} // namespace clab
