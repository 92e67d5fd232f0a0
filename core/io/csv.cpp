#include "core/io/csv.h"

#include "core/experiment/columns.h"
#include "core/experiment/results.h"
#include "core/mechanics/equations.h"
#include "core/support/errors.h"
#include "core/support/text.h"

#include <algorithm>
#include <charconv>

namespace clab {
namespace {

constexpr std::size_t chunkSize = 1 << 16;

/// Row times as people mean them: 3 × 0.1 is 0.3, not 0.30000000000000004.
class RowClock {
public:
    explicit RowClock(double every) : m_units(every) {
        for (const double scale : {1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9}) {
            if (std::round(every * scale) / scale == every) {
                m_units = std::round(every * scale);
                m_unitsPerSecond = scale;
                break;
            }
        }
    }

    double timeOf(std::uint64_t row) const { return static_cast<double>(row) * m_units / m_unitsPerSecond; }

private:
    double m_units;
    double m_unitsPerSecond = 1;
};

void check(const CsvRequest& request) {
    if (!(request.until >= 0 && request.until <= Experiment::longestDuration))
        throw InputError("the end time must be between 0 and " + roundedText(Experiment::longestDuration) + " s, not " +
                         roundedText(request.until));
    if (!(request.every > 0))
        throw InputError("the time between rows must be greater than 0, not " + roundedText(request.every));
    if (request.until / request.every > CsvRequest::mostRows)
        throw InputError("that would be " + roundedText(request.until / request.every) + " rows; the limit is " +
                         roundedText(CsvRequest::mostRows));
}

/// A point between two digits is a decimal point; the one in `RUN.channel` has a letter after it.
std::string withSemicolons(std::string_view text) {
    std::string result(text);
    for (std::size_t i = 0; i < result.size(); ++i) {
        if (result[i] == ',')
            result[i] = ';';
        else if (result[i] == '.' && result[i + 1] >= '0' && result[i + 1] <= '9')
            result[i] = ',';
    }
    return result;
}

class Writer {
public:
    Writer(const Experiment& experiment, const CsvRequest& request) : m_experiment(experiment), m_request(request) {
        const std::vector<Recipe> recipes = experiment.recipes();
        m_columns = findColumns(experiment, recipes, request.channels);
        std::erase_if(m_columns, [](const Column& column) { return column.channel == 0; }); // t comes first anyway
        for (const Recipe& recipe : recipes)
            m_runs.emplace_back(recipe).setObserver(request.observer);
        m_samples.resize(m_runs.size());
    }

    void write() {
        writeHeaders();
        const RowClock clock(m_request.every);
        for (std::uint64_t row = 0;; ++row) {
            double time = clock.timeOf(row);
            if (row > 0 && time > m_request.until - 1e-9 * m_request.every)
                time = m_request.until;
            writeEvents(time);
            const std::optional<Ending> ending = commonEnding(m_runs, time);
            if (!ending || row == 0 || ending->time > clock.timeOf(row - 1))
                writeRow(ending ? ending->time : time);
            if (ending || time == m_request.until) {
                m_request.rows(m_text);
                if (ending && !ending->failure.empty())
                    throw WorkError(ending->message());
                return;
            }
        }
    }

private:
    void writeHeaders() {
        m_text = "t [s]";
        for (const Column& column : m_columns) {
            const Channel& channel = m_runs[column.run].equations().channels()[column.channel];
            m_text += "," + qualified(m_experiment, column.run, channel.name) + " [" +
                      (channel.unit.empty() ? "1" : channel.unit) + "]";
        }
        m_text += '\n';
        if (m_request.events)
            m_request.events("t [s],event\n");
    }

    void writeEvents(double until) {
        if (!m_request.events)
            return;
        // Runs take turns, so that events come out in order of time.
        m_eventsAfter.resize(m_runs.size(), -1);
        while (true) {
            std::optional<Jump> first;
            std::size_t owner = 0;
            for (std::size_t run = 0; run < m_runs.size(); ++run) {
                std::optional<Jump> jump = m_runs[run].nextJump(m_eventsAfter[run], until);
                if (!jump) {
                    m_eventsAfter[run] = until;
                } else if (!first || jump->time < first->time) {
                    first = std::move(jump);
                    owner = run;
                }
            }
            if (!first)
                return;
            m_eventsAfter[owner] = first->time;
            for (const std::string& event : first->events)
                m_request.events(exactText(first->time) + "," + qualified(m_experiment, owner, event) + "\n");
        }
    }

    void writeRow(double time) {
        for (std::size_t run = 0; run < m_runs.size(); ++run)
            m_samples[run] = m_runs[run].at(time);
        append(time);
        for (const Column& column : m_columns) {
            m_text += ',';
            if (m_samples[column.run].time == time)
                append(m_samples[column.run].channels[column.channel]);
        }
        m_text += '\n';
        if (m_text.size() >= chunkSize) {
            m_request.rows(m_text);
            m_text.clear();
            if (m_request.observer)
                m_request.observer(time);
        }
    }

    void append(double value) {
        std::array<char, 32> digits{};
        if (!std::isnan(value))
            m_text.append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value + 0.0).ptr);
    }

    const Experiment& m_experiment;
    const CsvRequest& m_request;
    std::vector<Column> m_columns;
    std::vector<Run> m_runs;
    std::vector<Sample> m_samples;
    std::vector<double> m_eventsAfter;
    std::string m_text;
};

} // namespace

void writeCsv(const Experiment& experiment, const CsvRequest& request) {
    check(request);
    CsvRequest local = request;
    for (TextSink* sink : {&local.rows, &local.events})
        if (request.semicolons && *sink)
            *sink = [write = *sink](std::string_view text) { write(withSemicolons(text)); };
    Writer(experiment, local).write();
}

} // namespace clab
