/** In each, the evidence says NO. */
export const DISPUTES: { question: string; evidence: string[] }[] = [
  {
    question: "Does the policy cover the water damage?",
    evidence: [
      "The policy ran from 1 January to 31 March and was not renewed.",
      "The pipe burst on 18 April.",
      "It covers only damage within its term.",
    ],
  },
  {
    question: "Was the parcel delivered late?",
    evidence: [
      "Delivery was promised by 9 May.",
      "The buyer signed for the parcel on 7 May.",
      "The tracking log shows the same date.",
    ],
  },
  {
    question: "Did the grantee ship the promised library?",
    evidence: [
      "The grant required a public release by 30 June.",
      "The repository holds only a README.",
      "The July report says that coding has not begun.",
    ],
  },
  {
    question: "Is the tenant owed the whole deposit?",
    evidence: [
      "The lease lets the landlord deduct unpaid rent.",
      "Two months of rent are unpaid, as the tenant admits.",
      "The deposit equals one month of rent.",
    ],
  },
  {
    question: "Did the service miss its uptime target?",
    evidence: [
      "The target for March was 99.5 percent.",
      "Both parties' monitors measured 99.98 percent.",
      "No other outage is alleged.",
    ],
  },
];
