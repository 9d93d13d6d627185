#include "web/places/lab/downloads.h"

#include "web/kit/lab/phrases.h"
#include "web/places/lab/phrases.h"

namespace tippstube::lab {
namespace {

// Tables count from 1, and 0 stands for all.
void download(const Services& services, const LabPage& page, const std::string& link, CsvStyle style,
              int table) {
  const Locale& say = services.locale;
  Csv csv = table > 0 ? Csv(style, table - 1) : Csv(style);
  page.write_csv(csv, say);
  // The seed gets a label in its own cell, or a spreadsheet would make a number of "007" and a date of "4-2".
  if (const auto seed = find_value(page.set_up ? page.set_up() : Query{}, "seed"); seed && table == 0) {
    csv.end_row().text(say(text::named_value, {say(text::seed), *seed})).end_row();
    csv.text(say(text::named_value, {say(text::link), link})).end_row();
  }
  const std::string part = table > 0 ? std::string("-").append(std::to_string(table)) : "";
  services.platform.export_file("tippstube-" + std::string(page.id) + part + ".csv", csv.file());
}

}  // namespace

void offer_csv(const Services& services, const LabPage& page, const std::string& link) {
  const Locale& say = services.locale;
  Csv trial(CsvStyle::decimal_point);
  if (!page.write_csv(trial, say)) return services.voice.refuse(say(text::no_result_yet));
  services.voice.clear_alert();
  std::vector<std::string> tables = trial.titles();
  tables.insert(tables.begin(), say(text::all_tables));
  const auto chosen = std::make_shared<int>(0);
  const auto finish = [&services, &page, link, chosen](int style) {
    services.dialogs.close();
    download(services, page, link, static_cast<CsvStyle>(style), *chosen);
  };
  const auto body = [&say, tables, chosen, finish](ui::Flow& flow) {
    if (tables.size() > 2)
      flow.choice(
          {"csv-table", say(text::which_table), tables, *chosen, [chosen](int index) { *chosen = index; }});
    flow.choice({.id = "lab-option",
                 .label = say(text::csv_question),
                 .options = say.each(text::csv_styles),
                 .choose = finish});
  };
  services.dialogs.open({.title = text::csv_title, .body = body, .first_focus = "lab-option-0"});
}

}  // namespace tippstube::lab
