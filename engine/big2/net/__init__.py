"""Tables over a network: hosting one, finding one, and keeping a seat through any outage."""
