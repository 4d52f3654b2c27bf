# Writes statistics.json: seeded data, and what R makes of it. Needs pROC and psych:
#
#     Rscript tests/oracles/statistics.R > tests/oracles/statistics.json

suppressPackageStartupMessages({
  library(pROC)
  library(psych)
})
set.seed(1)

json <- function(x) {
  if (is.list(x)) {
    members <- paste0('"', names(x), '": ', vapply(x, json, ""), collapse = ",\n")
    return(paste0("{", members, "}"))
  }
  text <- if (is.character(x)) paste0('"', x, '"') else sprintf("%.15g", as.numeric(x))
  if (length(text) == 1) text else paste0("[", paste(text, collapse = ","), "]")
}

curve_of <- function(truth, score) roc(truth, score, levels = c(0, 1), direction = "<")

# `digits` decides how many scores tie.
roc_case <- function(n, digits) {
  truth <- rbinom(n, 1, 0.35)
  shared <- rnorm(n)
  a <- round(1.3 * truth + shared + rnorm(n, sd = 0.5), digits)
  b <- round(0.8 * truth + shared + rnorm(n, sd = 0.8), digits)
  half <- seq_len(n) <= n / 3
  first <- curve_of(truth, a)
  paired <- roc.test(first, curve_of(truth, b), method = "delong")
  unpaired <- roc.test(curve_of(truth[half], a[half]), curve_of(truth[!half], a[!half]),
                       method = "delong", paired = FALSE)
  points <- coords(first, "all", transpose = FALSE)
  best <- coords(first, "best", best.method = "youden", transpose = FALSE)[1, ]
  list(truth = truth, a = a, b = b, first_third = half,
       ci = as.numeric(ci.auc(first, method = "delong")),
       paired = c(paired$statistic, paired$p.value), paired_ci = paired$conf.int,
       unpaired = c(unpaired$statistic, unpaired$p.value),
       youden = c(best$threshold, best$sensitivity, best$specificity),
       specificity_at_90 = max(points$specificity[points$sensitivity >= 0.9]),
       sensitivity_at_95 = max(points$sensitivity[points$specificity >= 0.95]))
}

grades <- function() {
  a <- sample(0:3, 80, replace = TRUE)
  b <- pmin(3, pmax(0, a + sample(-2:2, 80, replace = TRUE, prob = c(1, 3, 12, 4, 1))))
  squared <- cohen.kappa(cbind(a, b))$confid
  linear <- cohen.kappa(cbind(a, b), w = 1 - abs(outer(0:3, 0:3, "-")) / 3)$confid
  list(a = a, b = b, plain = squared[1, ], quadratic = squared[2, 2], linear = linear[2, 2],
       mcnemar = binom.test(5, 5 + 15)$p.value)
}

measurements <- function() {
  truth <- runif(60, 10, 90)
  a <- round(truth + rnorm(60, sd = truth / 15), 1)
  b <- round(2 + 1.03 * truth + rnorm(60, sd = truth / 15), 1)
  icc <- ICC(cbind(a, b), lmer = FALSE)$results[, c("lower bound", "ICC", "upper bound")]
  rank <- cor.test(round(a / 20), round(b %% 37), method = "spearman", exact = FALSE)
  size <- (a + b) / 2
  bias <- lm(I(a - b) ~ size)
  reach <- qnorm(0.975) * sqrt(pi / 2) * fitted(lm(abs(resid(bias)) ~ size))
  list(a = a, b = b, agreement = unlist(icc[2, ]), consistency = unlist(icc[3, ]),
       spearman = c(rank$estimate, rank$p.value), bias_ci = t.test(a - b)$conf.int,
       extremes = c(min(fitted(bias) - reach), max(fitted(bias) + reach)))
}

repeats <- function() {
  level <- runif(40, 0.05, 0.95)
  images <- round(level + matrix(rnorm(160), 40) * (0.02 + 0.3 * level * (1 - level)), 4)
  centre <- rowMeans(images)
  c4 <- sqrt(2 / 3) * gamma(2) / gamma(1.5)
  cubic <- lm(I(apply(images, 1, sd) / c4) ~ poly(centre, 3))
  grid <- data.frame(centre = seq(min(centre), max(centre), length.out = 100001))
  list(images = t(images), maximum = max(predict(cubic, grid)),
       pooled = sqrt(mean(apply(images, 1, var))))
}

ordinal <- function() {
  grade <- rep(0:3, c(30, 25, 15, 10))
  score <- round(0.2 + 0.2 * grade + rnorm(80, sd = 0.15), 3)
  boundary <- factor(rep(1:3, each = 80))
  above <- rep(grade, 3) >= as.integer(boundary)
  fit <- coef(glm(above ~ 0 + boundary + rep(score, 3), family = binomial))
  list(grade = grade, score = score, cutoffs = -fit[1:3] / fit[4])
}

cat(json(list(
  pROC = as.character(packageVersion("pROC")), psych = as.character(packageVersion("psych")),
  roc = list(few_ties = roc_case(120, 3), many_ties = roc_case(200, 0), small = roc_case(30, 1)),
  grades = grades(), measurements = measurements(), repeats = repeats(), ordinal = ordinal()
)), "\n")
