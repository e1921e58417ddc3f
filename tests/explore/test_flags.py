"""Other ways to say the same must pass, and only those."""

import pytest

import summarizer
from summarizer.explore.check.wording import Wording
from summarizer.languages import ENGLISH


def flags(source, claim):
    return [flag for one in summarizer.check(source, claim, meaning=False).claims for flag in one.flags]


@pytest.mark.parametrize(
    ("source", "claim"),
    [
        ("The work will cost between $5 million and $10 million.", "It will cost $5–10 million."),
        ("The work will take 5 million to 10 million hours.", "It needs between 5 and 10 million hours."),
        ("Ward 5 and 10 million birds were counted.", "They counted Ward 5."),
        ("The board met on March 18–19, 2025.", "The board's meeting ended on 19 March 2025."),
        ("The board met on 5 and 6 June 2024.", "The meeting was held on June 5-6, 2024."),
        ("The name changes in the 2018-2019 school year.", "The name will change in 2018–19."),
        ("He wrote from 1886 until 1924.", "He wrote in the late 19th and early 20th Centuries, from the 1880s."),
        ("In all, 66% of the staff work from home.", "Two thirds of the staff work from home."),
        ("Nearly half of the pupils lack iodine.", "Iodine is lacking in nearly 50% of the pupils."),
        ("In all, 80% of the staff work from home.", "More than half of the staff work from home."),
        ("The bank cut its rate by 25 basis points.", "The bank made a quarter-point cut."),
        ("The survey counted 144,812 birds.", "The survey found 145,000 birds."),
        ("The survey counted about 144,800 birds.", "The survey counted about 140,000 birds."),
        ("In all, 44% of the staff work from home.", "About 45% of the staff work from home."),
        ("The fee will be 4.8% of the price.", "The fee will be no more than 5% of the price."),
        ("Hourly pay rose by 8 cents.", "Pay is up $0.08 an hour."),
        ("The plan will reduce heating costs by 5%.", "The plan will reduce heating costs by up to 5%."),
        (
            "Firms expected wages to grow 4.3% in 2024, after 5.4% in 2023. Prices go from 3% in 2023 to 2% in 2024.",
            "Firms expected wages to grow less, from 5.4% in 2023 to 4.3% in 2024.",
        ),
        ("The bank raised its rate by 25 basis points.", "It was a 25bp rise."),
        ("Test scores were higher in the city than in the village.", "Test scores were lower in the village."),
        ("Test scores were higher in the city.", "Test scores were lower in the village."),
        ("Deaths from the coronavirus were 300 a day.", "COVID-19 killed 300 a day."),
        ("Travel is paid for under 47 U.S.C. 154.", "The FCC pays for travel."),
        ("The Federal Trade Commission met. The FDA inspects plants.", "The FTC also inspects plants."),
        ("Rents rose in the north, while wages fell in the south.", "Wages fell in the south, and rents rose."),
        ("The tax credit is nonrefundable for new homes.", "The tax credit is non-refundable for new homes."),
        ("The tax credit is nonrefundable for new homes.", "The tax credit is not refundable for new homes."),
        ("The town housed many migrants last winter.", "The town housed many immigrants last winter."),
        ("The board found the engineer's advice invaluable.", "The board found the engineer's advice valuable."),
        ("Rents in the city did not rise last year.", "Rents in the city fell last year."),
        ("City rents are higher than village rents.", "Village rents are lower than city rents."),
        (
            "Ships are not required to carry a radio, and aircraft are not required to.",
            "Ships are not required to carry one.",
        ),
    ],
)
def test_the_same_in_other_words(source, claim):
    assert flags(source, claim) == []


@pytest.mark.parametrize(
    ("source", "claim", "kind", "message"),
    [
        ("The work will cost $5 to $10 million.", "The work will cost $6 to $10 million.", "figure", "$5"),
        ("The tax credit is nonrefundable for homes.", "The tax credit is refundable.", "negation", "nonrefundable"),
        ("The audit found the bills accurate.", "The audit found the bills inaccurate.", "negation", "accurate"),
        ("High-income families claimed the credit.", "Low-income families claimed the credit.", "negation", "High"),
        ("Test scores were much lower in the city.", "Test scores were much higher in the city.", "negation", "lower"),
        ("The losses were around $170 million.", "The losses were around $172 million.", "figure", "$170 million"),
        ("In all, 47% of the staff work from home.", "About 49% of the staff work from home.", "figure", "47%"),
        (
            "The bill now goes to the Senate for a vote. Congress is in recess.",
            "The bill now goes to Congress for a vote.",
            "name",
            "Senate",
        ),
        ("The board met on March 18–19, 2025.", "The board met on March 20, 2025.", "date", "March 18–19, 2025"),
        ("In all, 20% of the staff work from home.", "In all, half of the staff work from home.", "figure", "20%"),
        ("More than half of the staff work from home.", "At home, 12% of the staff work.", "figure", "half"),
        ("Half of the staff left. Rents rose.", "Prices are up by 48%.", "figure", "does not give this figure"),
        ("The plant has 950 workers.", "The plant has more than 1,000 workers.", "figure", "950"),
        ("The survey counted 144,212 birds.", "The survey counted 145,000 birds.", "figure", "144,212"),
        ("Chair Powell spoke first.", "The first speech was by Jerome Powell.", "name", "it has no “Jerome”"),
        ("Rents in the city rose 4% last year.", "City rents fell 4% last year.", "negation", "the city rose 4"),
        ("The forecast for prices was revised up.", "The price forecast was revised down.", "negation", "revised up"),
        (
            "We affirm the district court on equal protection. We reverse the district court on free speech.",
            "They reverse the district court's equal protection ruling.",
            "negation",
            "affirm",
        ),
        ("They took patients to a clinic 3 hours off.", "Patients rode five hours to a clinic.", "figure", "3 hours"),
        ("Hourly pay is up by 0.2%. Exports are 0.4% down.", "A rise of 0.4% came in hourly pay.", "figure", "0.2%"),
        (
            "Payrolls at all employers edged up by 114,000 in July. Health care added 55,000 jobs.",
            "All employers added 141,000 jobs to payrolls in July.",
            "figure",
            "114,000",
        ),
        ("City rents rose in May, compared with June.", "City rents fell in May.", "negation", "rents rose"),
        ("The court affirmed the judgment.", "The court reversed the judgment.", "negation", "court affirmed"),
        (
            "City rents are higher than village rents.",
            "City rents are lower than village rents.",
            "negation",
            "are higher than",
        ),
    ],
)
def test_something_else(source, claim, kind, message):
    (flag,) = flags(source, claim)
    assert flag.kind == kind
    assert message in flag.message


def test_in_a_long_row_of_figures_each_is_compared_by_its_neighbours_alone():
    row = "The gauges read " + " ".join(f"{number}%" for number in range(1, 2000))
    sides = Wording(row, ENGLISH).surroundings.values()
    assert len(sides) == 1999
    assert max(len(before) + len(after) for before, after in sides) < 200
    assert [flag.text for flag in flags(f"{row}.", "The gauges read 1% 2.5% 3% 4% 5%.")] == ["2.5%"]


def test_a_name_from_a_list_does_not_pass_for_the_one_in_its_place():
    source = "Voting for this action: Ann B. Lee and Tom C. Roy. Voting against this action: Kim D. Mott."
    (flag,) = flags(source, "Voting against this action: Tom C. Roy.")
    assert (flag.text, "Kim D. Mott" in flag.message) == ("Tom C. Roy", True)


def test_a_weekday_does_not_hide_the_date_that_a_claim_changes():
    source = (
        "The next meeting would be held on Tuesday, May 6, 2025. The last meeting held on January 28, 2025 was long."
    )
    (flag,) = flags(source, "The next meeting will be held on June 6, 2025.")
    assert "May 6" in flag.message


def test_a_name_after_an_initial_is_flagged_as_it_is_written():
    found = flags("The team was led by Mary Jones at first.", "The team was led by Mr A. Smith at first.")
    assert found and all(flag.text == flag.text.strip() for flag in found)
