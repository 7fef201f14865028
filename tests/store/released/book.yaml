title: Released
seed: 1
date: 2027-01-01
front_matter: []
answers: {place: none}
exports: [csv]
sections: [{difficulty: easy, count: 2}]
